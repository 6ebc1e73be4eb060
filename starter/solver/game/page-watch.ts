// The first tab. The whole game is played first, so that it can be watched forwards and backwards.
import { showProblem } from "dozen/game";
import { byId, make } from "./dom.ts";
import { drawMoment } from "./page-board.ts";
import { Referee, type Replay } from "./play.ts";
import type { Level, Player, Settings } from "./settings.ts";
import { describeLevel, LARGEST_NUMBER, LEVEL_NAMES, PLAYER_NAMES, PLAYERS } from "./settings.ts";
import { RULES, type Step } from "./steps.ts";
import { whatWasDone } from "./words.ts";

const form = byId<HTMLFormElement>("game-form");
const [player, level, speed] = ["player", "level", "speed"].map(byId<HTMLSelectElement>);
const [seed, safeStart, position] = ["seed", "safe-start", "position"].map(byId<HTMLInputElement>);
const referee = new Referee();

let replay: Replay | undefined;
let latest: Settings | undefined;
let moves = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The settings are kept in the address, so that the same game is played again when the file is saved. */
export async function startWatching(): Promise<void> {
  const query = new URLSearchParams(location.search);
  player.append(...PLAYER_NAMES.map((name) => new Option(PLAYERS[name], name)));
  level.append(...LEVEL_NAMES.map((name) => new Option(`${name} (${describeLevel(name)})`, name)));
  player.value = PLAYER_NAMES.find((name) => name === query.get("player")) ?? "single";
  level.value = LEVEL_NAMES.find((name) => name === query.get("level")) ?? "easy";
  seed.value = query.get("seed") ?? "";
  if (!seed.validity.valid) seed.value = "1";
  safeStart.checked = query.has("safe-start");

  form.addEventListener("change", load);
  form.addEventListener("submit", (event) => event.preventDefault());
  position.addEventListener("input", () => jump(position.valueAsNumber));
  const actions = [
    { button: "back", key: "ArrowLeft", act: () => jump(moves - 1) },
    { button: "forward", key: "ArrowRight", act: () => jump(moves + 1) },
    { button: "end", key: "End", act: () => jump(Infinity) },
    { button: "play", key: " ", act: () => (timer ? pause() : play()) },
    { button: "next-game", key: "n", act: nextGame },
  ];
  for (const { button, act } of actions) byId(button).addEventListener("click", act);
  addEventListener("keydown", (event) => {
    const action = actions.find(({ key }) => key === event.key);
    if (!action || byId("watch-tab").hidden || isForBrowser(event)) return;
    event.preventDefault();
    action.act();
  });
  await load();
}

function isForBrowser({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const owners = key === " " ? "input:not([type=range]), select, button, summary" : "input, select";
  return altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(owners));
}

function nextGame(): void {
  seed.value = String((Math.trunc(Number(seed.value)) % LARGEST_NUMBER) + 1);
  void load();
}

async function load(): Promise<void> {
  if (!form.reportValidity()) return;
  pause();
  const query = new URLSearchParams({ player: player.value, level: level.value, seed: seed.value });
  history.replaceState(null, "", `?${query}${safeStart.checked ? "&safe-start" : ""}${location.hash}`);
  const settings = (latest = {
    player: player.value as Player,
    level: level.value as Level,
    seed: seed.valueAsNumber,
    safeStart: safeStart.checked,
  });

  byId("watch-tab").setAttribute("aria-busy", "true");
  const recorded = await referee.record(settings);
  if (settings !== latest) return;
  byId("watch-tab").setAttribute("aria-busy", "false");
  replay = recorded;
  position.max = String(replay.steps.length);
  byId("moves").replaceChildren(...replay.steps.map(listItem));
  show(0);
  if (replay.ending.kind === "stopped") showProblem(replay.ending.why);
  if (!byId("watch-tab").hidden) play();
}

function listItem(step: Step, index: number): HTMLElement {
  const rule = make("span", `rule ${step.rule}`, RULES[step.rule]);
  const button = make("button", "", make("span", "number", String(index + 1)), rule, whatWasDone(step));
  button.tabIndex = -1;
  button.addEventListener("click", () => jump(index + 1));
  return make("li", "", button);
}

function show(wanted: number): void {
  if (!replay) return;
  moves = Math.min(Math.max(wanted, 0), replay.steps.length);
  position.value = String(moves);
  drawMoment(replay, moves);
  const list = byId("moves");
  list.querySelectorAll("li").forEach((item, index) => {
    item.className = index < moves - 1 ? "" : index === moves - 1 ? "current" : "to-come";
  });
  list.scrollTop = (list.querySelector<HTMLElement>(".current")?.offsetTop ?? 0) - list.clientHeight * 0.7;
}

function jump(wanted: number): void {
  pause();
  show(wanted);
}

function play(): void {
  if (!replay?.steps.length) return;
  if (moves === replay.steps.length) show(0);
  byId("play").textContent = "Pause";
  timer = setTimeout(() => {
    show(moves + 1);
    if (moves === replay?.steps.length) pause();
    else play();
  }, Number(speed.value));
}

export function pause(): void {
  clearTimeout(timer);
  timer = undefined;
  byId("play").textContent = "Play";
}
