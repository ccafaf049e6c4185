/** Bidirectional controls. One inside a name can reverse the text that follows the name. */
const OVERRIDES = /[\u202A-\u202E\u2066-\u2069]/g;

/** The last two, the blank Braille pattern and the null notehead, are symbols that draw nothing. */
const BLANKS = /[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/gu;

/** Joiners and variation selectors stay, since Persian, Indic scripts and emoji are spelt with them. */
export const withoutOverrides = (name: string): string => name.replace(OVERRIDES, '');

export const withoutBlanks = (name: string): string => name.replace(BLANKS, '');

/** Accents with no letter to sit on do not count. */
export const isVisible = (name: string): boolean => /[^\p{M}\p{Co}\uFFFC]/u.test(withoutBlanks(name));
