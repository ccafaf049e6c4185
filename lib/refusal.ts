/** Input that breaks a rule or a limit. The message is a sentence for the person who gave it. */
export class Refusal extends Error {}

/** A command that arrived after the state that it was meant for had changed: a double click, a retry, a second tab. */
export class Stale extends Refusal {}

/** Input that only a later version of Muster can judge. */
export class NeedsNewerMuster extends Refusal {}
