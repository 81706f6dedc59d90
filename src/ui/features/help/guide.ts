// A page of the manual as a tree of elements. Unlike a user's Markdown, it has addresses, anchors and blocks of code.
import MarkdownIt, { type Token } from 'markdown-it'

export interface GuideElement {
  tag: string
  attributes: Record<string, string>
  children: GuideNode[]
}
export type GuideNode = GuideElement | string

const parser = new MarkdownIt()

export const textOf = (node: GuideNode): string =>
  typeof node === 'string' ? node : node.children.map(textOf).join('')

function leafOf({ type, tag, content, attrs }: Token): GuideNode {
  const element = (name: string, ...children: GuideNode[]): GuideElement => ({
    tag: name,
    attributes: {},
    children,
  })
  if (type === 'image') return { ...element(tag), attributes: { ...attributesOf(attrs), alt: content } }
  if (type === 'fence' || type === 'code_block') return element('pre', content)
  if (type === 'code_inline') return element(tag, content)
  if (type === 'softbreak') return ' '
  return tag ? element(tag) : content
}

/** The content security policy allows no `style`. */
const attributesOf = (attrs: Token['attrs']): Record<string, string> =>
  Object.fromEntries(
    (attrs ?? []).flatMap(([name, value]) => (name === 'style' ? [] : [[name, String(value)]])),
  )

function treeOf(tokens: readonly Token[]): GuideNode[] {
  const root: GuideNode[] = []
  const open = [root]
  for (const token of tokens.filter(({ hidden }) => !hidden)) {
    const siblings = open.at(-1) ?? root
    if (token.nesting < 0) open.pop()
    else if (token.type === 'inline') siblings.push(...treeOf(token.children ?? []))
    else if (token.nesting === 0) siblings.push(leafOf(token))
    else {
      const children: GuideNode[] = []
      siblings.push({ tag: token.tag, attributes: attributesOf(token.attrs), children })
      open.push(children)
    }
  }
  return root
}

/** Each heading has the `data-anchor` that GitHub gives it, since the pages' links are written for that. */
export function parseGuide(markdown: string): GuideElement[] {
  const blocks = treeOf(parser.parse(markdown, {})).filter((node) => typeof node !== 'string')
  const uses = new Map<string, number>()
  for (const heading of blocks.filter(({ tag }) => /^h\d$/.test(tag))) {
    const anchor = textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
    const count = uses.get(anchor) ?? 0
    uses.set(anchor, count + 1)
    heading.attributes['data-anchor'] = count > 0 ? `${anchor}-${count}` : anchor
  }
  return blocks
}
