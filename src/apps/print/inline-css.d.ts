/** Vite gives a stylesheet that is imported this way as text, inside the chunk that imports it. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}
