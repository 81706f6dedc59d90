import { expect, it } from 'vitest'
import { withOurLinks } from '@/core/notes/returned-text'

const OURS =
  'Owes [[character:oda|Oda]].\n\n[[picture:map|Map]]\nSaw [[character:quill=a masked man]] and [[Nobody|a ghost]].'
const nameOf = ({ id }) => ({ oda: 'Oda B.' })[id]

it('is our own text when no word has changed', () => {
  expect(withOurLinks(OURS, 'Owes Oda B..\n\n[[picture:map|]]\nSaw a masked man and a ghost.', nameOf)).toBe(
    OURS,
  )
})

it('keeps what the player wrote, and the links whose words are still there', () => {
  expect(withOurLinks(OURS, 'Bought rope.\nShot a masked man.', nameOf)).toBe(
    'Bought rope.\nShot [[character:quill=a masked man]].',
  )
})
