// Turns a Handlebars template into TypeScript that reads the same values, so that the compiler can check them.
import Handlebars from "handlebars";

type Program = hbs.AST.Program;
type Expression = hbs.AST.Expression;
type Call = hbs.AST.MustacheStatement | hbs.AST.SubExpression;

/** One line of TypeScript, and the place in a template that it stands for. */
export interface CodeLine {
  code: string;
  place: string;
}

/** The helpers of Foundry's that we use, and the functions that the generated code calls. */
export const PRELUDE = `
type Printable = string | number | boolean | null | undefined;
type Present<T> = Exclude<T, false | null | undefined>;
declare function print(value: Printable): void;
declare function present<T>(value: T): Present<T>;
declare function elementOf<T>(list: readonly T[] | false | null | undefined): T;
declare function partial(name: \`lok-\${string}\`): void;
declare const data: { index: number; last: boolean };
declare const helpers: {
  localize(key: TranslationKey, values?: Record<string, Printable>): string;
  ifThen<const A, const B>(test: unknown, ifTrue: A, ifFalse: B): A | B;
} & Record<"checked" | "disabled", (value: unknown) => string>
  & Record<"eq" | "ne" | "gt" | "and" | "or" | "not", (...values: unknown[]) => boolean>;`;

/** An attribute that names a handler. Without its closing quote, the name follows in a mustache. */
const HANDLER = /data-(?:click|change|input|enter|dragstart)="([^"]*)("?)/g;

interface Scope {
  file: string;
  /** The variable that holds each context, innermost first. */
  contexts: string[];
  readPartial: (name: string) => { file: string; source: string };
}

function pathCode({ data, depth, parts }: hbs.AST.PathExpression, { contexts }: Scope): string {
  const isRoot = data && parts[0] === "root";
  const start = isRoot ? "view" : data ? "data" : (contexts[depth] ?? "noSuchContext");
  return parts.slice(isRoot ? 1 : 0).reduce((code, part) => `present(${code}).${part}`, start);
}

function hashCode(hash: hbs.AST.Hash, scope: Scope): string {
  return hash.pairs.map(({ key, value }) => `${key}: ${expressionCode(value, scope)}`).join(", ");
}

function callCode({ path, params, hash }: Call, scope: Scope): string {
  if (!params.length) return expressionCode(path, scope);
  const values = params.map((param) => expressionCode(param, scope));
  if (hash) values.push(`{ ${hashCode(hash, scope)} }`);
  return `helpers.${(path as hbs.AST.PathExpression).original}(${values.join(", ")})`;
}

function expressionCode(node: Expression, scope: Scope): string {
  if (node.type === "PathExpression") return pathCode(node as hbs.AST.PathExpression, scope);
  if (node.type === "SubExpression") return callCode(node as hbs.AST.SubExpression, scope);
  return `(${JSON.stringify((node as hbs.AST.StringLiteral).value)} as const)`;
}

let contextCount = 0;

function inContext(value: string, place: string, body: (context: string) => CodeLine[]): CodeLine[] {
  const context = `context${++contextCount}`;
  return [{ code: `const ${context} = ${value};`, place }, ...body(context)];
}

function blockLines(
  { path, params, program, inverse }: hbs.AST.BlockStatement,
  place: string,
  scope: Scope,
): CodeLine[] {
  const value = params[0] ? expressionCode(params[0], scope) : "missingArgument";
  const otherwise = inverse ? programLines(inverse, scope) : [];
  if (path.original === "if" || path.original === "unless") {
    return [{ code: `void ${value};`, place }, ...programLines(program, scope), ...otherwise];
  }
  const enter = { with: "present", each: "elementOf" }[path.original] ?? `helpers.${path.original}`;
  const body = (context: string): CodeLine[] =>
    programLines(program, { ...scope, contexts: [context, ...scope.contexts] });
  return [...inContext(`${enter}(${value})`, place, body), ...otherwise];
}

/** A partial is checked at each place that includes it, against the context that it gets there. */
function partialLines({ name, params, hash }: hbs.AST.PartialStatement, place: string, scope: Scope): CodeLine[] {
  const { original } = name as hbs.AST.PathExpression;
  const { file, source } = scope.readPartial(original);
  const given = params[0] ? `present(${expressionCode(params[0], scope)})` : scope.contexts[0];
  const body = (context: string): CodeLine[] =>
    programLines(Handlebars.parse(source), { ...scope, file: `${place} > ${file}`, contexts: [context] });
  return [
    { code: `partial("${original}");`, place },
    ...inContext(hash ? `{ ...${given}, ${hashCode(hash, scope)} }` : `${given}`, place, body),
  ];
}

function programLines({ body }: Program, scope: Scope): CodeLine[] {
  let namesHandler = false;
  return body.flatMap((node): CodeLine[] => {
    const place = `${scope.file}:${node.loc.start.line}`;
    const follows = namesHandler;
    namesHandler = false;
    if (node.type === "MustacheStatement") {
      return [{ code: `${follows ? "handler" : "print"}(${callCode(node as Call, scope)});`, place }];
    }
    if (follows) throw new Error(`${place}: a handler must be named by plain text or by one {{value}}.`);
    if (node.type === "BlockStatement") return blockLines(node as hbs.AST.BlockStatement, place, scope);
    if (node.type === "PartialStatement") return partialLines(node as hbs.AST.PartialStatement, place, scope);
    if (node.type !== "ContentStatement") return [];
    return [...(node as hbs.AST.ContentStatement).value.matchAll(HANDLER)].flatMap(([, name, closed]) => {
      namesHandler = !closed;
      return closed ? [{ code: `handler("${name}");`, place }] : [];
    });
  });
}

/** The body of a function whose parameters are `view` and `handler`. */
export function templateToTypeScript(file: string, source: string, readPartial: Scope["readPartial"]): CodeLine[] {
  return programLines(Handlebars.parse(source), { file, contexts: ["view"], readPartial });
}
