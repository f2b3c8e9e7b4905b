import { expect, test } from "vitest";
import { Store } from "../../../reports/studio/work/store.ts";
import { NO_WORK } from "../../../reports/studio/work/work.ts";

function storageWith(text = null) {
  const items = new Map([["key", text]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, next) => items.set(key, next),
    removeItem: (key) => items.delete(key),
  };
}
const storeOn = (storage) => new Store(NO_WORK, "key", () => storage);
const set = (store, name, text, box) =>
  store.change((work) => ({ ...work, rules: { ...work.rules, [name]: text } }), box);

test("two tabs keep each other's changes, even before either has heard of the other", () => {
  const storage = storageWith();
  const [one, two] = [storeOn(storage), storeOn(storage)];
  set(one, "a", "1");
  set(two, "b", "2");
  set(one, "c", "3");
  expect(storeOn(storage).work.rules).toEqual({ a: "1", b: "2", c: "3" });
});

test("a tab that only opens changes nothing, and adds nothing to undo", () => {
  const storage = storageWith();
  const one = storeOn(storage);
  set(one, "a", "1");
  storeOn(storage);
  one.step("past");
  expect([one.work.rules, one.canUndo]).toEqual([{}, false]);
});

test("typing in one box is undone at once, and can be redone", () => {
  const store = storeOn(storageWith());
  set(store, "a", "1", "box a");
  set(store, "a", "12", "box a");
  set(store, "b", "3", "box b");
  store.step("past");
  expect(store.work.rules).toEqual({ a: "12" });
  store.step("past");
  expect(store.work.rules).toEqual({});
  store.step("future");
  expect(store.work.rules).toEqual({ a: "12" });
});

test("Undo and Redo outlast the tab", () => {
  const storage = storageWith();
  const store = storeOn(storage);
  set(store, "a", "1", "box");
  store.change((work) => ({ ...work, mechanics: [{ file: "m.dice", text: "" }] }), "box");
  set(store, "b", "2");
  storeOn(storage).step("past");
  storeOn(storage).step("past");
  expect(storeOn(storage).work).toEqual(NO_WORK);
  storeOn(storage).step("future");
  expect(storeOn(storage).work).toMatchObject({ rules: { a: "1" }, mechanics: [{ file: "m.dice" }] });
});

test("a history with no room gives way to the work", () => {
  const storage = storageWith();
  const { setItem } = storage;
  storage.setItem = (key, text) => {
    if (key !== "key") throw new DOMException("", "QuotaExceededError");
    setItem(key, text);
  };
  const store = storeOn(storage);
  set(store, "a", "1");
  expect([store.trouble, storeOn(storage).work.rules]).toEqual([undefined, { a: "1" }]);
  store.step("past");
  expect(store.work.rules).toEqual({});
});

test("full storage is said, loses nothing, and is used again once there is room", () => {
  const storage = storageWith();
  const { setItem } = storage;
  const store = storeOn(storage);
  storage.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  set(store, "a", "1");
  expect(store.trouble).toMatch(/full/);
  storage.setItem = setItem;
  set(store, "b", "2");
  expect([store.trouble, storeOn(storage).work.rules]).toEqual([undefined, { a: "1", b: "2" }]);
});

test.each(["{", '{"studio":3,"work":{}}'])("what is kept as %s is left alone until a reset", (text) => {
  const storage = storageWith(text);
  const store = storeOn(storage);
  set(store, "a", "1");
  expect([store.work.rules, storage.getItem("key")]).toEqual([{ a: "1" }, text]);
  expect(store.trouble).toMatch(/damaged or from a later release/);
  store.reset(NO_WORK);
  expect([store.trouble, storeOn(storage).trouble]).toEqual([undefined, undefined]);
});
