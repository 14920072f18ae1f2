import { button, type Child, el, iconButton } from "../../common/dom.ts";
import type { Data } from "../../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../../common/protocol.ts";
import { showForm, DialogV2, Panel } from "../apps/dialogs.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/simple.ts";
import { fromUuid } from "../documents/uuid.ts";
import { configOf, game } from "../globals.ts";
import { i18n } from "../i18n.ts";
import { placeToken } from "./tokens.ts";

interface DirectoryItem {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  folder?: string | null;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

function draggable(type: string, uuid: string): { draggable: string; dragstart: (event: Event) => void } {
  const dragstart = (event: Event): void => {
    // A row may lie in a folder, which can be dragged too.
    event.stopPropagation();
    (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  };
  return { draggable: "true", dragstart };
}

function directoryRow(type: string, { _id, uuid, name, img }: DirectoryItem, ...controls: Child[]): HTMLElement {
  const open = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet?.render({ force: true });
  return el(
    "li",
    { class: "directory-item entry document", "data-entry-id": _id, ...draggable(type, uuid) },
    img && el("img", { class: "thumbnail", loading: "lazy", src: img, alt: "", draggable: "false" }),
    button(name, open, { class: "entry-name" }),
    ...controls,
  );
}

function documentRow(document: Document, ...controls: Child[]): HTMLElement {
  const { documentName, id: _id, uuid, name, _source } = document;
  return directoryRow(documentName, { _id, uuid, name, img: _source.img as string }, ...controls);
}

/** Folders, always open, and then what lies in none of them. */
function tree<Entry extends { name: string }>(
  folders: Folder[],
  entries: Entry[],
  folderOf: (entry: Entry) => unknown,
  row: (entry: Entry) => HTMLElement,
  controls: (folder: Folder) => Child = () => undefined,
): HTMLElement {
  const within = (id: string | null): HTMLElement[] => [
    ...folders
      .filter(({ _source }) => _source.folder === id)
      .sort(byName)
      .map((folder) => {
        const header = el(
          "div",
          { class: "folder-header" },
          el("b", { class: "folder-name" }, folder.name),
          controls(folder),
        );
        const list = el("ol", { class: "subdirectory plain" }, ...within(folder.id));
        return el("li", { class: "folder", ...draggable("Folder", folder.uuid) }, header, list);
      }),
    ...entries
      .filter((entry) => (folderOf(entry) ?? null) === id)
      .sort(byName)
      .map(row),
  ];
  return el("ol", { class: "directory-list plain" }, ...within(null));
}

async function createDocument(documentName: string, folder: string | null = null): Promise<void> {
  const types = Object.keys(game.system.documentTypes[documentName] ?? {});
  const controls = {
    Name: el("input", { type: "text", name: "name", required: true, autofocus: true }),
    Type: el(
      "select",
      { name: "type" },
      ...types.map((value) => el("option", { value }, i18n.localize(`TYPES.${documentName}.${value}`))),
    ),
  };
  const answers = await showForm(`Create ${documentName}`, controls, "Create");
  const created =
    answers && (await configOf(documentName).documentClass.create({ ...Object.fromEntries(answers), folder }));
  await (created as Document | null)?.sheet?.render({ force: true });
}

async function createFolder(type: string): Promise<void> {
  const name = el("input", { type: "text", name: "name", required: true, autofocus: true });
  if (await showForm("Create Folder", { Name: name }, "Create"))
    await configOf("Folder").documentClass.create({ name: name.value, type });
}

function deleteButton(document: Document): HTMLElement {
  const { documentName, name } = document;
  const remove = async (): Promise<void> => {
    const content = el("div", {}, el("p", {}, `Delete ${name}? This cannot be undone.`));
    if (await DialogV2.confirm({ window: { title: `Delete ${documentName}` }, content })) await document.delete();
  };
  return iconButton(`Delete ${documentName.toLowerCase()}`, "trash", remove, "inline-control");
}

/** Foundry has a dialog for every user and level. One owner is enough to form a party. */
function ownerSelect(actor: Document): HTMLElement {
  const players = game.users.filter(({ isGM }) => !isGM);
  const { OWNER, OBSERVER } = OWNERSHIP_LEVELS;
  const change = ({ target }: Event): unknown => {
    const chosen = (target as HTMLSelectElement).value;
    const involved = players.filter((user) => user.id === chosen || actor.testUserPermission(user, "OWNER"));
    return actor.update({
      ownership: Object.fromEntries(involved.map(({ id }) => [id, id === chosen ? OWNER : OBSERVER])),
    });
  };
  const options = players.map((user) =>
    el("option", { value: user.id, selected: actor.testUserPermission(user, "OWNER") }, user.name),
  );
  return el(
    "select",
    { class: "owner", "aria-label": `Owner of ${actor.name}`, change },
    el("option", { value: "" }, "No owner"),
    ...options,
  );
}

export function actorDirectory(): Child[] {
  const { isGM } = game.user;
  const rows = game.actors
    .filter(({ visible }) => visible)
    .sort(byName)
    .map((actor) => {
      if (!isGM) return documentRow(actor);
      const place = iconButton("Place token", "location-dot", () => placeToken(actor), "inline-control");
      return documentRow(actor, ownerSelect(actor), place, deleteButton(actor));
    });
  const actions = el(
    "div",
    { class: "header-actions action-buttons flexrow" },
    isGM && button("Create Actor", () => createDocument("Actor")),
  );
  return [
    el("div", { class: "directory-header" }, actions),
    el("ol", { class: "directory-list plain" }, ...rows),
    el("div", { class: "directory-footer action-buttons flexcol" }),
  ];
}

export function itemDirectory(): Child[] {
  const { isGM } = game.user;
  const actions = [
    button("Create Item", () => createDocument("Item")),
    button("Create Folder", () => createFolder("Item")),
  ];
  const list = tree(
    game.folders.filter(({ type }) => type === "Item"),
    game.items.filter(({ visible }) => visible),
    ({ _source }) => _source.folder,
    (item) => documentRow(item, isGM && deleteButton(item)),
    ({ id, name }) =>
      isGM && iconButton(`Create Item in ${name}`, "plus", () => createDocument("Item", id), "inline-control"),
  );
  const header = el("div", { class: "header-actions action-buttons flexrow" }, ...(isGM ? actions : []));
  return [el("div", { class: "directory-header" }, header), list];
}

function browse(pack: CompendiumCollection): void {
  const { documentName, collection, title } = pack;
  const row = (item: DirectoryItem): HTMLElement => {
    const importIt = (): unknown => game.actors.importFromCompendium(pack, item._id);
    const mayImport = game.user.isGM && documentName === "Actor";
    return directoryRow(documentName, item, mayImport && iconButton("Import", "download", importIt, "inline-control"));
  };
  const options: Data = {
    id: `compendium-${collection.replace(".", "_")}`,
    window: { title, resizable: true },
    position: { width: 290, height: 480 },
  };
  const items = (): DirectoryItem[] => pack.index.contents as unknown as DirectoryItem[];
  const panel = new Panel(options, () => [
    tree(pack.folders.contents as Folder[], items(), ({ folder }) => folder, row),
  ]);
  // Over the sidebar, so that a skill can be dragged from here to an open sheet.
  void panel.render({ force: true }).then(() => panel.setPosition({ left: innerWidth, top: innerHeight }));
}

export function compendiumDirectory(): Child[] {
  const rows = game.packs
    .filter(({ visible }) => visible)
    .map((pack) => {
      const open = button(pack.title, () => browse(pack), { class: "entry-name" });
      const { locked, collection } = pack;
      const toggle = (): unknown => pack.configure({ locked: !locked });
      const lock = iconButton(
        `${locked ? "Unlock" : "Lock"} compendium`,
        locked ? "lock" : "lock-open",
        toggle,
        "inline-control",
      );
      return el("li", { class: "directory-item compendium", "data-pack": collection }, open, game.user.isGM && lock);
    });
  return [el("ol", { class: "directory-list plain" }, ...rows)];
}
