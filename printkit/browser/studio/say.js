// The studio's own language. Each wording stands where it is used, in both.

export const language = localStorage.getItem("say") ?? document.documentElement.lang;
document.documentElement.lang = language;

/**
 * @param {string} ja
 * @param {string} en
 */
export const say = (ja, en) => (language === "ja" ? ja : en);

export function switchLanguage() {
  localStorage.setItem("say", say("en", "ja"));
  location.reload();
}
