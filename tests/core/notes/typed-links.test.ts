import { describe, expect, it } from 'vitest'
import { openLinkAt, TypedLinks } from '@/core/notes/typed-links'

const nobody = () => undefined

describe('typed links', () => {
  it('show present names and no id, and store the same targets again', () => {
    const links = new TypedLinks()
    const names = { a: 'Kate', b: 'Kate', map: 'The [old] map' }
    const typed = links.toTyped(
      '[[character:a|K.]], [[character:b=her twin]]![[page:c|Dock]]\n[[picture:map|x]]',
      ({ id }) => names[id],
    )
    expect(typed).toBe('[[Kate]], [[Kate (2)|her twin]]![[Dock]]\n![[The (old) map]]')
    expect(links.toStored(typed, nobody)).toBe(
      '[[character:a|Kate]], [[character:b=her twin]]![[page:c|Dock]]\n[[picture:map|The (old) map]]',
    )
  })

  it('take a name typed by hand, and leave an unknown one as text', () => {
    const find = (name) => (name === 'dock' ? { kind: 'page', id: 'c', name: 'Dock' } : undefined)
    expect(new TypedLinks().toStored('[[dock]] [[moon]]', find)).toBe('[[page:c|Dock]] [[moon]]')
  })

  it('tell a picture from a page of the same name', () => {
    const find = (name, isPicture) => ({ kind: isPicture ? 'picture' : 'page', id: 'a', name })
    expect(new TypedLinks().toStored('![[Ford]] [[Ford]]', find)).toBe('[[picture:a|Ford]] [[page:a|Ford]]')
  })

  it.each([
    ['Ask @Ka', { start: 4, query: 'Ka' }],
    ['([[the do', { start: 1, query: 'the do' }],
    ['ops@unsc', null],
    ['3 @ 20', null],
    ['[[Dock]]', null],
    ['@Kate\nthen', null],
  ])('are offered, or not, at the end of %j', (text, found) => {
    expect(openLinkAt(text, text.length)).toEqual(found)
  })

  it('are not offered inside a whole link', () => {
    expect(openLinkAt('[[Dock]]', 4)).toBeNull()
  })
})
