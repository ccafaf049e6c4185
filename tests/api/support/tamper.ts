/** Edits a stored entry, as only someone with the database can. `change` takes its JSON and returns another text. */
export async function tamper({ db }, ledgerId, seq, change) {
  const where = { ledgerId_seq: { ledgerId, seq } };
  const { json } = await db.entry.findUniqueOrThrow({ where });
  await db.entry.update({ where, data: { json: change(json) } });
}
