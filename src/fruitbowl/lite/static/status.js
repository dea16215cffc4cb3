// What the shell says, below the frame. The words are in templates/lite/words.html.

const status = document.getElementById("status");
const languages = [...document.querySelectorAll("template")].map((words) => words.lang);

/** The language of the last page that was shown, or else the browser's favourite among ours. */
export function chooseLanguage(last) {
  const wishes = [last, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  document.documentElement.lang = wishes.find((wish) => languages.includes(wish)) ?? "en";
}

function copyOf(id) {
  const words = document.querySelector(`template[lang="${document.documentElement.lang}"]`);
  return words.content.getElementById(id).cloneNode(true);
}

export function saying() {
  return status.firstElementChild?.id;
}

export function say(id, cause) {
  status.replaceChildren(...(id ? [copyOf(id)] : []));
  if (cause) status.querySelector("[data-cause]").textContent = cause;
}

export function showProgress(id, share) {
  if (saying() !== id) status.replaceChildren(copyOf(id), ...status.querySelectorAll("#tap-kept"));
  status.querySelector("progress").value = share;
}

export function showTapKept() {
  if (!status.querySelector("#tap-kept")) status.append(copyOf("tap-kept"));
}

export function onButton(actions) {
  status.addEventListener("click", ({ target }) => actions[target.dataset.do]?.());
}
