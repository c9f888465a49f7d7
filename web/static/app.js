// What makes the static page an app: it is kept for use offline, offers a new version, and takes what is shared to it.

import { button, byId, iconButton, make } from "./dom.js";
import { textFile } from "./intake/files.js";
import { give } from "./intake/ways.js";
import { lacking } from "./support.js";
import { say } from "./words.js";

/** @param {ServiceWorkerRegistration} registration */
function offerNewVersion(registration) {
  // The first version has nothing to take over from.
  if (!registration.waiting || !navigator.serviceWorker.controller || document.getElementById("update")) return;
  const banner = make(
    "div",
    { id: "update", class: "banner" },
    make("p", {}, say("NewVersion")),
    button(say("TakeNewVersion"), () => registration.waiting?.postMessage("take over"), { class: "primary" }),
    iconButton("close", say("CloseButton"), () => byId("update").toggleAttribute("hidden", true)),
  );
  byId("banners").append(banner);
}

async function install() {
  const registration = await navigator.serviceWorker.register("offline.js");
  const watch = () => registration.installing?.addEventListener("statechange", () => offerNewVersion(registration));
  registration.addEventListener("updatefound", watch);
  watch();
  offerNewVersion(registration);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** The service worker has put it by, and sent the page here. */
async function takeShared() {
  history.replaceState(null, "", "#start");
  const shelf = await caches.open("mine-hint.shared");
  const form = await (await shelf.match("share"))?.formData();
  await shelf.delete("share");
  const files = form?.getAll("files").filter((file) => file instanceof File && file.size > 0) ?? [];
  const text = form?.get("url") || form?.get("text");
  give(files.length === 0 && text ? [textFile(String(text))] : /** @type {File[]} */ (files));
}

// Without a service worker the page still works offline until it is closed.
if (lacking.length === 0 && navigator.serviceWorker) {
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // A page must never mix two versions. The address and the browser hold all that it shows.
    if (isControlled) location.reload();
    isControlled = true;
  });
  install().catch(() => {});
  if (location.hash === "#shared") takeShared();
}
