const ITEMS_A_CHUNK = 250;

/** JSON in pieces, since the cells of a large grid can outgrow the longest string that JavaScript allows. */
export function* jsonChunks(value: unknown, key = ""): Generator<string> {
  if (Array.isArray(value) && (key === "cells" || key === "variants")) {
    const stride = key === "cells" ? ITEMS_A_CHUNK : 1;
    yield "[";
    for (let i = 0; i < value.length; i += stride) {
      if (i > 0) yield ",";
      if (key === "cells") yield JSON.stringify(value.slice(i, i + stride)).slice(1, -1);
      else yield* jsonChunks(value[i]);
    }
    yield "]";
  } else if (key === "" && typeof value === "object" && value !== null) {
    let opening = "{";
    for (const [name, member] of Object.entries(value)) {
      if (member === undefined) continue;
      yield `${opening}${JSON.stringify(name)}:`;
      yield* jsonChunks(member, name);
      opening = ",";
    }
    yield opening === "{" ? "{}" : "}";
  } else yield JSON.stringify(value);
}
