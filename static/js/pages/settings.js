/** Shows each setting the moment it is chosen, and saves it. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("settings"));
const status = /** @type {HTMLElement} */ (document.getElementById("settings-status"));

/** Saves go one at a time, so that the last choice is the one that the cookie keeps. */
let saving = Promise.resolve();
let unsaved = 0;

/** @param {"saving" | "saved" | "failed"} state */
function report(state) {
  status.textContent = status.dataset[state] ?? "";
}

/**
 * What has been saved is no longer a change, or sending it again could undo another tab's.
 * @param {FormData} saved
 */
function startFrom(saved) {
  for (const input of form.querySelectorAll("input")) {
    const [, setting] = input.name.split("initial-");
    if (setting) input.value = String(saved.get(setting) ?? "");
    else if (input.type !== "hidden") {
      const { checked } = input;
      input.defaultChecked = saved.get(input.name) === input.value;
      input.checked = checked;
    }
  }
}

async function save() {
  const body = new FormData(form);
  const request = { method: "POST", body, headers: { Accept: "text/plain" }, keepalive: true };
  const response = await fetch(form.action, request).catch(() => null);
  if (response?.ok) startFrom(body);
  // Each save sends every change so far, so only the last can tell how things stand.
  if (--unsaved === 0) report(response?.ok ? "saved" : "failed");
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio") {
    document.documentElement.dataset[target.name] = target.value;
  }
  report("saving");
  unsaved += 1;
  saving = saving.then(save);
});
