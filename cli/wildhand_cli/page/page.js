// Shows one street at a time. Without this script the page shows them all.
"use strict";

const hands = [...document.querySelectorAll(".hand")];
const stepsOf = (hand) => [...hands[hand].querySelectorAll(".step")];
let shown = {};

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

const button = (className, text, onclick) => element("button", { type: "button", className, onclick }, text);
const back = button("back", "← Back", () => move(-1));
const next = button("next", "Next →", () => move(1));
const tabs = element("div", { className: "tabs" });
const announcer = element("span", { className: "announcer" });
const controls = element("nav", { className: "controls" }, back, tabs, next, announcer);
controls.setAttribute("aria-label", "Streets");
announcer.setAttribute("aria-live", "polite");

const picker = element("select", {});
picker.setAttribute("aria-label", "Hand");

function openHand(hand) {
  hands.forEach((article, index) => (article.hidden = index !== hand));
  const tab = (step, index) => {
    const name = step.querySelector("h3").textContent.replace(/ Street$/, "");
    return button(step.dataset.worst ?? "", name, () => show(hand, index));
  };
  tabs.replaceChildren(...stepsOf(hand).map(tab));
  picker.selectedIndex = hand;
}

function show(hand, step) {
  const focused = document.activeElement;
  if (hand !== shown.hand) openHand(hand);
  shown = { hand, step };
  const steps = stepsOf(hand);
  steps.forEach((section, index) => (section.hidden = index !== step));
  [...tabs.children].forEach((tab, index) => tab.setAttribute("aria-current", index === step ? "step" : "false"));
  const tab = tabs.children[step];
  tabs.scrollLeft = tab.offsetLeft - (tabs.clientWidth - tab.offsetWidth) / 2;
  // A disabled button would drop the keyboard's focus.
  back.setAttribute("aria-disabled", hand === 0 && step === 0);
  next.setAttribute("aria-disabled", hand === hands.length - 1 && step === steps.length - 1);
  announcer.textContent = steps[step].querySelector("h3").textContent;
  if (tabs.contains(focused) || !focused.getClientRects().length) tab.focus({ preventScroll: true });
  // This window alone scrolls: scrollIntoView would also move a page that frames it.
  const hiddenAbove = controls.getBoundingClientRect().bottom - hands[hand].getBoundingClientRect().top;
  if (hiddenAbove > 0) scrollBy(0, -hiddenAbove);
}

// The address follows along, so that a street can be linked to: #hand-2-5 is hand 2's fifth step.
function remember() {
  try {
    history.replaceState(null, "", `#hand-${shown.hand + 1}-${shown.step + 1}`);
  } catch {
    // A sandboxed frame has no history to write.
  }
}

function showAddress(address) {
  const [, hand = 1, step = 1] = /^#hand-(\d+)(?:-(\d+))?$/.exec(address) ?? [];
  const within = (number, count) => Math.max(0, Math.min(number, count) - 1);
  const index = within(hand, hands.length);
  show(index, within(step, stepsOf(index).length));
}

function move(by) {
  const { hand, step } = shown;
  if (stepsOf(hand)[step + by]) show(hand, step + by);
  else if (hands[hand + by]) show(hand + by, by > 0 ? 0 : stepsOf(hand + by).length - 1);
}

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.matches(".scroll") && event.target.scrollWidth > event.target.clientWidth) return;
  event.preventDefault();
  move(by);
  remember();
});
controls.addEventListener("click", remember);
picker.addEventListener("change", () => {
  show(picker.selectedIndex, 0);
  remember();
});
addEventListener("hashchange", () => showAddress(location.hash));
// In a frame made with srcdoc, following a link would load the framing page.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  showAddress(link.getAttribute("href"));
  remember();
});

hands[0].before(controls);
if (hands.length > 1) {
  for (const hand of hands) picker.append(new Option(hand.querySelector("h2").textContent));
  document.querySelector("h1").after(picker);
}
document.documentElement.classList.add("stepping");
showAddress(location.hash);
