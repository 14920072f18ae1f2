import { t } from "../foundry/i18n.ts";

/** Shows text to copy. It uses no template, so that it still works when templates are what failed. */
export class ReportWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    classes: ["lok-selftest"],
    window: { title: "LOK.Selftest.Title", resizable: true },
    position: { width: 560 },
  };

  constructor(
    private readonly summary: string,
    private readonly report: string,
  ) {
    super();
  }

  protected override _renderHTML(): Promise<HTMLElement[]> {
    const summary = Object.assign(document.createElement("p"), { textContent: this.summary });
    const report = Object.assign(document.createElement("textarea"), {
      value: this.report,
      readOnly: true,
      rows: 20,
      ariaLabel: t("LOK.Selftest.Report"),
    });
    report.addEventListener("focus", () => report.select());
    return Promise.resolve([summary, report]);
  }

  protected override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...elements);
  }
}
