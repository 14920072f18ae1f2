/**
 * The world's document at a UUID, or nothing. Foundry throws for a token's own actor, and for what that holds, while
 * the token is linked. It gives a compendium's document only while that is cached, so those never count.
 */
export function documentAt(uuid: string): unknown {
  if (!uuid || isInCompendium(uuid)) return undefined;
  try {
    const found: { uuid?: unknown } | null = fromUuidSync(uuid, { strict: false });
    // A later Foundry may give a linked token's base actor instead of throwing.
    return found?.uuid === uuid ? found : undefined;
  } catch {
    return undefined;
  }
}

export function isInCompendium(uuid: string): boolean {
  return uuid.startsWith("Compendium.");
}
