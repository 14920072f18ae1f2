/** Changes a token that `placeToken` gave. */
export function updateToken(table, { sceneId, tokenId }, change) {
  return table.run("GM", ([scene, token, data]) => game.scenes.get(scene).tokens.get(token).update(data), [
    sceneId,
    tokenId,
    change,
  ]);
}

/** Clicks a token in the playground's list, which selects it. */
export function selectToken(table, user, { tokenId }) {
  return table.seat(user).locator(`[data-token-id="${tokenId}"] [aria-pressed]`).click();
}

/** Types into a token's HP bar, as on Foundry's token HUD, and does not wait for the result. */
export async function typeOnBar(table, user, { tokenId }, text) {
  await table.seat(user).locator(`[data-token-id="${tokenId}"]`).getByRole("button", { name: /^HP / }).click();
  await table
    .seat(user)
    .getByLabel(/^HP bar of/)
    .fill(text);
  await table
    .seat(user)
    .getByLabel(/^HP bar of/)
    .press("Enter");
}
