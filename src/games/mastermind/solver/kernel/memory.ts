// All working memory is one stack. A search notes the top, allocates, and releases back to its note.

const ALIGNMENT: usize = 16;
const PAGE_BITS: usize = 16;
/** Growing is slow, so each growth leaves this many pages to spare. */
const SPARE_PAGES = 64;

let top: usize = 0;

function align(address: usize): usize {
  return (address + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
}

export function releaseAll(): void {
  top = align(__heap_base);
}

export function mark(): usize {
  return top;
}

export function release(to: usize): void {
  top = to;
}

/** The bytes are not cleared. */
export function allocate(bytes: usize): usize {
  const start = top;
  top = align(start + bytes);
  const missing = i32(top >> PAGE_BITS) + 1 - memory.size();
  if (missing > 0) memory.grow(missing + SPARE_PAGES);
  return start;
}
