interface Visit<T> {
  node: T;
  order: number;
  /** The earliest open visit that this one leads back to. */
  low: number;
  edges: Iterator<T>;
}

/**
 * Gives each node a number, shared by exactly those nodes that can reach one another.
 * This is Tarjan's algorithm with a stack of its own, since a chain may be as long as the list.
 */
export function findComponents<T>(nodes: Iterable<T>, edgesOf: (node: T) => Iterable<T>): Map<T, number> {
  const components = new Map<T, number>();
  const visits = new Map<T, Visit<T>>();
  const path: Visit<T>[] = [];
  const open: Visit<T>[] = [];

  function enter(node: T): void {
    const order = visits.size;
    const visit = { node, order, low: order, edges: edgesOf(node)[Symbol.iterator]() };
    visits.set(node, visit);
    path.push(visit);
    open.push(visit);
  }

  function leave(visit: Visit<T>): void {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.low = Math.min(parent.low, visit.low);
    if (visit.low !== visit.order) return;
    for (const member of open.splice(open.lastIndexOf(visit))) components.set(member.node, visit.order);
  }

  for (const root of nodes) {
    if (!visits.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const edge = visit.edges.next();
      const seen = edge.done ? undefined : visits.get(edge.value);
      if (edge.done) leave(visit);
      else if (!seen) enter(edge.value);
      else if (!components.has(seen.node)) visit.low = Math.min(visit.low, seen.order);
    }
  }
  return components;
}
