import { SYSTEM_ID } from "../../foundry/system.ts";
import { audienceOfMode, chatLogs, isMessageMode, type MessageMode, queryUser } from "../../foundry/v14.ts";
import { type Checks, expectIncludes, expectSame, expectTrue, prepared, SCRATCH_NAME } from "../check.ts";

function audience(mode: MessageMode): [string[], boolean] {
  const { whisper, blind } = audienceOfMode(mode);
  return [whisper.toSorted(), blind];
}

export const CHAT_CHECKS: Checks = {
  "message-modes"() {
    const gms = game.users
      .filter(({ isGM }) => isGM)
      .map(({ id }) => id)
      .toSorted();
    expectTrue("the user's mode is a known one", isMessageMode(game.settings.get("core", "messageMode")));
    expectSame("public", audience("public"), [[], false]);
    expectSame("ic", audience("ic"), [[], false]);
    expectSame("gm", audience("gm"), [gms, false]);
    expectSame("blind", audience("blind"), [gms, true]);
    expectSame("self", audience("self"), [[game.user.id], false]);
  },

  async "rolls-revive"(scratch) {
    const Subclass = CONFIG.Dice.rolls.find(({ name }) => name === "CombatRoll") as typeof Roll | undefined;
    if (!Subclass) throw new Error("CombatRoll has lost its name, or is not in CONFIG.Dice.rolls");
    const roll = await new Subclass("1d20 + 3 - 1", {}, { bonus: 3 } as Roll.Options).evaluate({
      allowInteractive: false,
    });
    expectSame("the total less the die", roll.total - (roll.dice[0]?.total ?? 0), 2);
    const [revived] = (await scratch.message({ rolls: [roll] })).rolls;
    expectTrue("the stored roll has its class", revived instanceof Subclass);
    expectSame("its total and options", [revived?.total, prepared(revived, "options.bonus")], [roll.total, 3]);
    expectSame("Roll.validate", [Roll.validate("1d20 + 2"), Roll.validate("1d20 + (")], [true, false]);
  },

  async "card-subtypes"(scratch) {
    const rows = [{ name: "<Ash & Oak>", text: "" }];
    const message = await scratch.message({ type: "report", system: { title: SCRATCH_NAME, rows } });
    expectSame("text under system", prepared(message, "system.rows.0.name"), "<Ash & Oak>");
    const html = await message.renderHTML();
    expectSame("the element's message id", html.dataset.messageId, message.id);
    expectTrue("it holds .message-content", html.querySelector(".message-content"));
  },

  async "chat-log"(scratch) {
    const message = await scratch.message({ speaker: { alias: "Speaker" } });
    const [heading = "", ...body] = message.export().split("\n");
    expectIncludes("an export's first line", heading, "Speaker");
    expectIncludes("its other lines", body.join("\n"), SCRATCH_NAME);

    let announced: HTMLElement | undefined;
    const probe = new ChatMessage({ author: game.user.id, content: SCRATCH_NAME });
    scratch.on("renderChatMessageHTML", (drawn: unknown, html: HTMLElement) => {
      if (drawn === probe) announced = html;
    });
    expectTrue("renderHTML calls its hook before it returns", (await probe.renderHTML()) === announced);

    const [log] = chatLogs();
    const types = [log?.active, log?.isAtBottom, ui.sidebar.expanded].map((value) => typeof value);
    expectSame("the types of active, isAtBottom and expanded", types, ["boolean", "boolean", "boolean"]);
    expectSame("the type of scrollBottom", typeof log?.scrollBottom, "function");
    expectSame("the type of the sound's path", typeof CONFIG.sounds.notification, "string");
  },

  async "blind-rolls"() {
    const roll = await new Roll("1d100 + 7000").evaluate({ allowInteractive: false });
    // Never saved, and whispered to nobody who exists, so that this GM sees it as a player would.
    const data = { author: game.user.id, rolls: [roll], whisper: [foundry.utils.randomID()], blind: true };
    const message = new ChatMessage(data as ChatMessage.CreateData);
    expectSame("visible, and its content", [message.visible, message.isContentVisible], [true, false]);
    expectSame("the total shows", (await message.renderHTML()).textContent.includes(String(roll.total)), false);
  },

  async queries(scratch) {
    const name = `${SYSTEM_ID}.selftest`;
    Object.assign(CONFIG.queries, { [name]: ({ die }: { die: number }) => die + 1 });
    scratch.defer(() => Reflect.deleteProperty(CONFIG.queries, name));
    expectSame("the answer to a query of oneself", await queryUser(game.user, name, { die: 41 }, 5000), 42);
  },

  async "text-editor"() {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/lok <b>help</b>]]</p>");
    expectIncludes("a link with bold text in it", html, "lok-link");
  },

  async speakers(scratch) {
    const base = await scratch.actor();
    const [token] = await scratch.tokens(base, 1);
    const speakerActor = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker({ actor: token?.actor, token }));
    expectSame("the speaker's actor", speakerActor?.uuid, token?.actor?.uuid);
  },

  async "chat-commands"(scratch) {
    const heard: string[] = [];
    scratch.on("chatMessage", (_log: unknown, text: string) => !(text.includes("/contract-check") && heard.push(text)));
    await chatLogs()[0]?.processMessage("<p>/contract-check</p>");
    expectSame("times that the hook heard it", heard.length, 1);
  },

  async enrichers(scratch) {
    const { enrichers } = CONFIG.TextEditor;
    const { promise: rendered, resolve } = Promise.withResolvers<HTMLElement>();
    const config = {
      id: "lok-selftest",
      pattern: /\[\[\/contract-check\]\]/g,
      enricher: () => Promise.resolve(document.createElement("mark")),
      onRender: resolve,
    };
    enrichers.push(config);
    scratch.defer(() => enrichers.splice(enrichers.indexOf(config), 1));
    const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    scratch.defer(() => holder.remove());
    holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML("<p>[[/contract-check]]</p>");
    expectTrue("onRender is given the enricher's element", (await rendered).querySelector("mark"));
  },
};
