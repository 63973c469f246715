// Conveniences only: every page works without them.

const zone = document.querySelector("[name=time_zone]");
if (zone) {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  zone.list.append(...Intl.supportedValuesOf("timeZone").map((name) => new Option(name)));
}

for (const field of document.querySelectorAll(".copy")) {
  field.addEventListener("focus", () => field.select());
}

const share = document.querySelector(".share");
if (share && navigator.share) {
  share.hidden = false;
  share.addEventListener("click", () => navigator.share({ title: document.title, url: location.href }).catch(() => {}));
}
