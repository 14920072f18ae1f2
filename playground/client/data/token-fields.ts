import { type Data, isPlain } from "../../common/objects.ts";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../../common/protocol.ts";
import { game } from "../globals.ts";
import { BooleanField, DataField, NumberField, ObjectField, SchemaField, StringField } from "./fields.ts";

function fieldFor(initial: unknown): DataField {
  if (isPlain(initial)) return new SchemaField(fieldsFor(initial));
  if (typeof initial === "boolean") return new BooleanField({ initial });
  if (typeof initial === "number") return new NumberField({ required: true, initial });
  return new DataField({ required: true, nullable: true, initial });
}

/** Fields that the playground only stores, each given by its default value. */
export function fieldsFor(defaults: Data): Record<string, DataField> {
  return Object.fromEntries(Object.entries(defaults).map(([key, initial]) => [key, fieldFor(initial)]));
}

function oneOf(choices: Record<string, number>, initial: number): DataField {
  return new NumberField({ required: true, choices: Object.values(choices), initial });
}

/** A bar starts with the attribute that the system's manifest names for it. */
function barField(named: () => string | undefined): DataField {
  const attribute = new StringField({ required: true, nullable: true, initial: () => named() ?? null });
  return new SchemaField({ attribute });
}

const LIGHT = {
  negative: false,
  priority: 0,
  alpha: 0.5,
  angle: 360,
  bright: 0,
  dim: 0,
  color: null,
  coloration: 1,
  attenuation: 0.5,
  luminosity: 0.5,
  saturation: 0,
  contrast: 0,
  shadows: 0,
  animation: { type: null, speed: 5, intensity: 5, reverse: false },
  darkness: { min: 0, max: 1 },
};

const SIGHT = {
  enabled: false,
  range: 0,
  angle: 360,
  visionMode: "basic",
  color: null,
  attenuation: 0.1,
  brightness: 0,
  saturation: 0,
  contrast: 0,
};

const TEXTURE = {
  src: "icons/svg/mystery-man.svg",
  anchorX: 0.5,
  anchorY: 0.5,
  fit: "contain",
  scaleX: 1,
  scaleY: 1,
  tint: "#ffffff",
  alphaThreshold: 0.75,
};

/** What a placed token and an actor's prototype share. A token starts blind, hostile and with its bars hidden. */
export function tokenFields(): Record<string, DataField> {
  return {
    name: new StringField({ required: true }),
    displayName: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    displayBars: oneOf(TOKEN_DISPLAY_MODES, TOKEN_DISPLAY_MODES.NONE),
    disposition: oneOf(TOKEN_DISPOSITIONS, TOKEN_DISPOSITIONS.HOSTILE),
    bar1: barField(() => game.system.primaryTokenAttribute),
    bar2: barField(() => game.system.secondaryTokenAttribute),
    detectionModes: new ObjectField(),
    flags: new ObjectField(),
    ...fieldsFor({
      actorLink: false,
      width: 1,
      height: 1,
      depth: 1,
      lockRotation: false,
      rotation: 0,
      alpha: 1,
      texture: TEXTURE,
      light: LIGHT,
      sight: SIGHT,
      occludable: { radius: 0 },
      ring: {
        enabled: false,
        colors: { ring: null, background: null },
        effects: 1,
        subject: { scale: 1, texture: null },
      },
      turnMarker: { mode: 1, animation: null, src: null, disposition: false },
      movementAction: null,
    }),
  };
}

export function prototypeTokenField(): DataField {
  return new SchemaField({
    ...tokenFields(),
    ...fieldsFor({ randomImg: false, appendNumber: false, prependAdjective: false }),
  });
}
