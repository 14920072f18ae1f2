/** Asks a yes-or-no question. The text is escaped, because Foundry takes it as HTML and it may quote a name. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}

/** Lets the user pick a document's picture. */
export function pickImage(current: string | null, save: (img: string) => unknown): unknown {
  const Picker = foundry.applications.apps.FilePicker.implementation;
  return new Picker({ type: "image", current: current ?? "", callback: (path: string) => void save(path) }).browse();
}
