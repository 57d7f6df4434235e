// Why a call got no answer.

export class Failure extends Error {
  /** @param {keyof typeof import("../text/en.js").en.error} kind @param {Translated<string>} [cause] */
  constructor(kind, cause) {
    super(cause?.en);
    this.kind = kind;
    this.translated = cause;
  }
}
