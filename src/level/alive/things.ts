// Which parts of the `alive` layer are one thing each. SVG's groups and a painter's layers are read by the same rules.
import type { Warning } from '../level.ts';
import { warnOfAliveName } from '../misnamed.ts';
import { MARKER_LAYER, type Name } from '../names.ts';
import { isKind, isUnnamed, parseAliveName } from './words.ts';

/** A drawing's groups and what is in them. */
export interface Hierarchy<Node> {
  nameOf(node: Node): string;
  /** Bottom first. Null if it is not a group. */
  childrenOf(node: Node): Node[] | null;
  isHidden(node: Node): boolean;
  /** Whether its tool calls it a layer, where a group would be something else. */
  isLayer(node: Node): boolean;
}

export interface Found<Node> {
  node: Node;
  name: Name;
  /** The groups that it is in, from the one that is named `alive` inward. */
  groups: Node[];
  /** Whether it is one of the unnamed shapes of a layer such as `enemy`, of which those that touch are one thing. */
  isPiece: boolean;
}

/** A bat has a body and a house has a door, so these words alone do not make a group a list of things. */
const PARTS = ['body', 'door', 'heart', 'pin', 'sign', 'key'];
/** A layer with one of these names is one thing, however many shapes it is drawn with. */
const SINGLE_KINDS = ['start', 'goal'];

const POSES = /^(idle|run|walk|jump|fall|hurt|dead|dash|crouch|climb|swim|fly|open|closed|on|off)$/;
/** A house has a wall and a snail has a shell, so these are poses only when they are hidden, or beside other poses. */
const DOUBTFUL_POSES = /^(wall|shell|down|reached|near|shake|gone|win)$/;

/** The things in a node whose name starts with `alive`, in drawing order. A pin in a thing's group comes after it. */
export function findThings<Node>(top: Node, hierarchy: Hierarchy<Node>, warnings: Warning[]): Found<Node>[] {
  const found: Found<Node>[] = [];
  const nameOf = (node: Node): Name => parseAliveName(hierarchy.nameOf(node));
  const namesIn = (group: Node): Name[] => namedIn(group, hierarchy).map(({ name }) => name);

  const holdsThings = (group: Node, own: Name, name: Name): boolean => {
    if (own.plural || own.word === MARKER_LAYER || (group === top && isUnnamed(own))) return true;
    const inner = namesIn(group);
    if (inner.some((each) => POSES.test(stemOf(each))) && !isUnnamed(name)) return false;
    if (hierarchy.isLayer(group)) return !SINGLE_KINDS.includes(name.word);
    if (isKind(name)) return false;
    if (isUnnamed(own)) return inner.some(({ word }) => word !== 'pin' && word !== 'body') || hasMachine(inner);
    const isListed = (each: Name): boolean => `${stemOf(each)}s` === stemOf(own);
    return hasMachine(inner) || inner.some((each) => isListed(each) || (isKind(each) && !PARTS.includes(each.word)));
  };

  const visit = (node: Node, outer: Name | null, groups: Node[]): void => {
    const own = nameOf(node);
    warnOfAliveName(own, warnings);
    const inherits = outer !== null && !isKind(own) && (isKind(outer) || isUnnamed(own));
    const name = inherits ? outer : withProperties(own, outer);
    const children = hierarchy.childrenOf(node);
    if (children && holdsThings(node, own, name)) {
      const handed = isUnnamed(name) || name.word === MARKER_LAYER ? null : name;
      for (const child of children) visit(child, handed, [...groups, node]);
      return;
    }
    const isPiece = inherits && !outer.plural && hierarchy.isLayer(groups[groups.length - 1]);
    found.push({ node, name, groups, isPiece });
    if (!children || (isKind(name) && name.word !== 'body')) return;
    for (const pin of namedIn(node, hierarchy)) {
      if (pin.name.word === 'pin') found.push({ ...pin, groups: [...groups, node, ...pin.groups], isPiece: false });
    }
  };
  visit(top, null, []);
  return found;
}

const hasMachine = (names: Name[]): boolean => ['pin', 'body'].every((kind) => names.some(({ word }) => word === kind));

const withProperties = (own: Name, outer: Name | null): Name =>
  outer?.word === own.word ? { ...own, properties: { ...outer.properties, ...own.properties } } : own;

const stemOf = ({ word }: Name): string => word.toLowerCase().replace(/\d+$/, '');

type Named<Node> = Omit<Found<Node>, 'isPiece'>;

/** The children that have a name, and those of the unnamed groups that tools put round a clip or an effect. */
function namedIn<Node>(group: Node, hierarchy: Hierarchy<Node>, groups: Node[] = []): Named<Node>[] {
  return (hierarchy.childrenOf(group) ?? []).flatMap((node) => {
    const name = parseAliveName(hierarchy.nameOf(node));
    return isUnnamed(name) ? namedIn(node, hierarchy, [...groups, node]) : { node, name, groups };
  });
}

export interface Frame<Node> {
  pose: string;
  node: Node;
  /** What must be shown for it to show: the groups from the thing's own inward, and itself. */
  line: Node[];
  isHidden: boolean;
}

/** The frames that are drawn in a thing's group. Each pose's are in the order of their numbers. */
export function findFrames<Node>(thing: Node, hierarchy: Hierarchy<Node>): Frame<Node>[] {
  const named = namedIn(thing, hierarchy).map((each) => ({
    ...each,
    pose: stemOf(each.name),
    isHidden: [...each.groups, each.node].some(hierarchy.isHidden),
  }));
  if (!named.some(({ pose, isHidden }) => POSES.test(pose) || (isHidden && DOUBTFUL_POSES.test(pose)))) return [];
  const hidden = new Set(named.filter(({ isHidden }) => isHidden).map(({ pose }) => pose));
  const numberOf = (node: Node): number => Number(/\d+/.exec(hierarchy.nameOf(node))?.[0] ?? 0);
  const inOrder = (a: Frame<Node>, b: Frame<Node>): number => numberOf(a.node) - numberOf(b.node);
  const frames = named
    .filter(({ pose }) => POSES.test(pose) || DOUBTFUL_POSES.test(pose) || hidden.has(pose))
    .flatMap(({ pose, node, groups, isHidden }): Frame<Node>[] => {
      // A group `run` may hold `1`, `2` and `3`, or `run 1` and so on.
      const numbered = new RegExp(`^(frame|${pose.replace(/\W/g, '.')})?[\\s_-]*\\d`, 'i');
      const children = hierarchy.childrenOf(node) ?? [];
      if (children.length < 2 || !children.every((child) => numbered.test(hierarchy.nameOf(child))))
        return [{ pose, node, line: [...groups, node], isHidden }];
      return children.map((child) => ({
        pose,
        node: child,
        line: [...groups, node, child],
        isHidden: isHidden || hierarchy.isHidden(child),
      }));
    });
  return frames.sort(inOrder);
}

/**
 * The frame that a thing shows at rest. Null if that is the rest of its group, as when a cat has only a hidden `jump`:
 * each frame then stands in for the whole. Otherwise what is in no frame is in all of them.
 */
export function restOf<Each extends { pose: string; isHidden: boolean }>(frames: Each[]): Each | null {
  return (
    frames.find(({ pose }) => /^(idle|closed|off)$/.test(pose)) ?? frames.find(({ isHidden }) => !isHidden) ?? null
  );
}
