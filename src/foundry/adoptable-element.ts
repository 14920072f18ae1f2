/** A custom element that keeps its class when Firefox moves it to a detached window. */
export const AdoptableElement = (
  foundry.applications.elements as unknown as {
    AdoptableHTMLElement: new () => HTMLElement & { disconnectedCallback(): void };
  }
).AdoptableHTMLElement;
