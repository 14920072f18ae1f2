import Handlebars from "handlebars";
import type { Data } from "../../common/objects.ts";
import { track } from "../activity.ts";
import { seat } from "../globals.ts";
import { i18n } from "../i18n.ts";

type HelperOptions = Handlebars.HelperOptions;

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();
const operands = (args: unknown[]): unknown[] => args.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: HelperOptions) =>
    i18n.localize(String(key), Object.keys(hash as Data).length > 0 ? (hash as Data) : undefined),
  // Foundry does not escape this helper's result, so never pass it text that a user typed.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  gt: (a: number, b: number) => a > b,
  lt: (a: number, b: number) => a < b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
});

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const text = await seat.topPage.readTemplate(path);
  if (text === undefined) throw new Error(`There is no template at "${path}".`);
  return Handlebars.compile(text, { preventIndent: true });
}

/** A template becomes a partial only once it has been loaded. */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  if (!templates.has(path)) templates.set(path, fetchTemplate(path));
  const template = await track(templates.get(path) as Promise<Handlebars.TemplateDelegate>);
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
