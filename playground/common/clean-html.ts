import DOMPurify from "dompurify";

const words = (text: string): string[] => text.split(/\s+/);

/** A subset of Foundry's allow-lists, so any HTML that the playground keeps is also kept by Foundry. */
const ALLOWED = {
  ALLOWED_TAGS: words(`header main section article aside nav footer div h1 h2 h3 h4 h5 h6 hr br p blockquote summary
    details span code pre a label abbr cite mark q small time kbd sub sup strong em b i u s del ins ol ul li dl dd dt
    menu table thead tbody tfoot tr th td caption form input select option button fieldset legend meter progress
    textarea output figure figcaption img`),
  ALLOWED_ATTR: words(`class id title style draggable tabindex hidden role lang href src alt width height name type
    value disabled checked selected placeholder min max step readonly for open colspan rowspan rows`),
};

export function cleanHTML(html: string): string {
  return /[<>&]/.test(html) ? DOMPurify.sanitize(html, ALLOWED) : html;
}
