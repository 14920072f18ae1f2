import { button, type Child, el, iconButton } from "../../common/dom.ts";
import type { Data } from "../../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../../common/protocol.ts";
import { showForm, DialogV2, Panel } from "../apps/dialogs.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { CONFIG, game } from "../globals.ts";
import { i18n } from "../i18n.ts";

interface DirectoryItem {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

function directoryRow(type: string, { _id, uuid, name, img }: DirectoryItem, ...controls: Child[]): HTMLElement {
  const open = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet?.render({ force: true });
  const dragstart = (event: Event): void =>
    (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  return el(
    "li",
    { class: "directory-item entry document", "data-entry-id": _id, draggable: "true", dragstart },
    img && el("img", { class: "thumbnail", loading: "lazy", src: img, alt: "", draggable: "false" }),
    button(name, open, { class: "entry-name" }),
    ...controls,
  );
}

async function createActor(): Promise<void> {
  const types = Object.keys(game.system.documentTypes.Actor ?? {});
  const controls = {
    Name: el("input", { type: "text", name: "name", required: true, autofocus: true }),
    Type: el(
      "select",
      { name: "type" },
      ...types.map((value) => el("option", { value }, i18n.localize(`TYPES.Actor.${value}`))),
    ),
  };
  const answers = await showForm("Create Actor", controls, "Create");
  const actor = answers && (await CONFIG.Actor.documentClass.create(Object.fromEntries(answers)));
  await (actor as Document | null)?.sheet?.render({ force: true });
}

async function deleteActor(actor: Document): Promise<void> {
  const content = el("div", {}, el("p", {}, `Delete ${actor.name}? This cannot be undone.`));
  if (await DialogV2.confirm({ window: { title: "Delete Actor" }, content })) await actor.delete();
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
      const remove = isGM && iconButton("Delete actor", "trash", () => deleteActor(actor), "inline-control");
      return directoryRow(
        "Actor",
        { _id: actor.id, uuid: actor.uuid, name: actor.name, img: actor.img },
        isGM && ownerSelect(actor),
        remove,
      );
    });
  const actions = el(
    "div",
    { class: "header-actions action-buttons flexrow" },
    isGM && button("Create Actor", createActor),
  );
  return [
    el("div", { class: "directory-header" }, actions),
    el("ol", { class: "directory-list plain" }, ...rows),
    el("div", { class: "directory-footer action-buttons flexcol" }),
  ];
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
  const items = (): DirectoryItem[] => (pack.index.contents as unknown as DirectoryItem[]).sort(byName);
  const panel = new Panel(options, () => [el("ol", { class: "directory-list plain" }, ...items().map(row))]);
  // Over the sidebar, so that a skill can be dragged from here to an open sheet.
  void panel.render({ force: true }).then(() => panel.setPosition({ left: innerWidth, top: innerHeight }));
}

export function compendiumDirectory(): Child[] {
  const rows = game.packs
    .filter(({ visible }) => visible)
    .map((pack) => {
      const open = button(pack.title, () => browse(pack), { class: "entry-name" });
      return el("li", { class: "directory-item compendium", "data-pack": pack.collection }, open);
    });
  return [el("ol", { class: "directory-list plain" }, ...rows)];
}
