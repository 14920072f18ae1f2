import { SYSTEM_ID, systemPath } from "../../foundry/system.ts";
import { type Checks, expectIncludes, expectSame, expectTrue, prepared, rejects } from "../check.ts";
import { SCRATCH_NAME } from "../scratch.ts";

/** The least sheet that Foundry allows: no Handlebars mixin, no parts. */
class BareSheet extends foundry.applications.sheets.ActorSheetV2 {
  onDrawn: (() => void) | undefined;

  protected override _renderHTML(): Promise<string> {
    const rows = this.actor.items.map(({ id }) => `<p class="draggable" data-item-id="${id}"></p>`);
    return Promise.resolve(rows.join(""));
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
    this.onDrawn?.();
  }
}

interface LooseSettings {
  register(namespace: string, key: string, definition: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export const INTERFACE_CHECKS: Checks = {
  async sheets(scratch) {
    const actor = await scratch.actor();
    const sheet = new BareSheet({ document: actor });
    scratch.defer(() => sheet.close());
    const isOpen = (): boolean => foundry.applications.instances.has(sheet.id);
    await sheet.render();
    expectSame("open after a render that is not forced", isOpen(), false);
    await sheet.render({ force: true });
    expectSame("open after a forced one", isOpen(), true);

    const redrawn = new Promise<void>((resolve) => (sheet.onDrawn = resolve));
    await actor.createEmbeddedDocuments("Item", [{ name: SCRATCH_NAME, type: "skill" }]);
    await redrawn;
    await sheet.render();
    expectTrue("its new row can be dragged", sheet.element.querySelector(".window-content > [draggable=true]"));
    await sheet.close();
    expectSame("open after closing", isOpen(), false);
  },

  async templates() {
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    const path = systemPath("templates/parts/button.hbs");
    expectSame("templates loaded by name", (await loadTemplates({ "lok-button": path })).length, 1);
    expectIncludes("escaped text", await renderTemplate(path, { label: "<i>", click: "" }), "&lt;i&gt;");
    expectTrue("<prose-mirror> is defined", customElements.get("prose-mirror"));
  },

  sidebar() {
    const directory = prepared(ui.actors, "element") as HTMLElement | undefined;
    expectTrue("the Actors tab has a .directory-footer", directory?.querySelector(".directory-footer"));
    expectTrue("the tracker says which combat it shows", ui.combat && "viewed" in ui.combat);
  },

  async "setting-fields"() {
    const settings = game.settings as unknown as LooseSettings;
    const validate = (value: unknown): boolean => Number.isInteger(value);
    const type = new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 5, validate });
    // Nothing valid is ever set, so nothing is stored, and the registration goes with the page.
    settings.register(SYSTEM_ID, "selftest", { scope: "client", config: false, type, default: 5 });
    expectTrue(
      "a value that fails validation is refused",
      await rejects(() => settings.set(SYSTEM_ID, "selftest", 2.5)),
    );
    expectSame("the value afterwards", settings.get(SYSTEM_ID, "selftest"), 5);
  },

  socket() {
    const listener = (): void => {};
    game.socket.on("disconnect", listener);
    game.socket.off("disconnect", listener);
    expectSame("connected", game.socket.connected, true);
    expectTrue("a GM is the active one", game.users.activeGM?.isGM);
  },

  text() {
    const holder = document.createElement("p");
    holder.innerHTML = foundry.utils.escapeHTML("<Ash & Oak>");
    expectSame("escaped text, read back", holder.textContent, "<Ash & Oak>");
    expectIncludes("a formatted value", game.i18n.format("LOK.Selftest.Failed", { count: "<&>" }), "<&>");
  },
};
