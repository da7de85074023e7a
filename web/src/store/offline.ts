// On the site, keeps the page for use with no network, and says when there is a new version.
import { notify } from "./notice";

export function keepOffline(): void {
  // The single file has no manifest, and a host without HTTPS gets no service workers.
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let kept = !!serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    notify(
      kept
        ? "A new version of hitdice will open next time. Your work is kept."
        : "hitdice now works on this device with no network.",
    );
    kept = true;
  });
  // With no network this fails, and the version that is kept goes on.
  const update = (): void =>
    void serviceWorker
      .register("service-worker.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  update();
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || update());
}
