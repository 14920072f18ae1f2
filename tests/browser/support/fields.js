/** Types a value and leaves the field, which submits it. */
export async function fillAndTab(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

/** Opens the sheet of a skill that the user's character has, and gives its locator. */
export async function openSkill(table, user, name) {
  const id = await table.as(
    user,
    async (skill) => (await game.user.character.skill(skill).sheet.render(true)).id,
    name,
  );
  return table.seat(user).locator(`[id="${id}"]`);
}
