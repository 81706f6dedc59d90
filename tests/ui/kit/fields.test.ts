// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest'
import { h, nextTick } from 'vue'
import CountField from '@/ui/kit/CountField.vue'
import { discardDraft } from '@/ui/kit/draft'
import { language } from '@/ui/kit/i18n'
import NumberField from '@/ui/kit/NumberField.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import TextField from '@/ui/kit/TextField.vue'
import ToggleGroup from '@/ui/kit/ToggleGroup.vue'
import { typingBurst } from '@/ui/kit/typing'
import { page, press, show, showBound, type } from '@tests/support/components'

const input = () => page.get('input')
const shown = () => input().element.value

async function alert() {
  await vi.dynamicImportSettled()
  return page.get('[role=alert]').text()
}

describe('NumberField', () => {
  const field = (value, props = {}) => showBound(NumberField, value, { min: 0, max: 100, ...props })

  it('saves as the user types', async () => {
    const { sent } = await field(40)
    await type(input(), '47')
    expect(sent).toEqual([4, 47])
  })

  it('goes back to where it started on a value out of range, and says so', async () => {
    const { model } = await field(40)
    await type(input(), '150')
    expect([model.value, shown(), input().attributes('aria-invalid')]).toEqual([40, '150', 'true'])
    expect(await alert()).toMatch(/0 to 100.*40 is kept/s)
    await input().trigger('blur')
    expect(shown()).toBe('40')
  })

  it('does not scold a sign that has no figure yet', async () => {
    const { sent } = await field(2, { min: -5, withSign: true })
    expect(shown()).toBe('+2')
    await type(input(), '-')
    expect([sent, input().attributes('aria-invalid')]).toEqual([[], 'false'])
  })

  it('waits for Enter when it is lazy', async () => {
    const { sent } = await field(30, { lazy: true })
    await type(input(), '25')
    expect(sent).toEqual([])
    await press(input(), 'Enter')
    expect(sent).toEqual([25])
  })

  it('gives up on Escape', async () => {
    const { model } = await field(40)
    await type(input(), '12')
    await press(input(), 'Escape')
    expect([model.value, shown()]).toEqual([40, '40'])
  })

  it('steps with the arrows, within its range', async () => {
    const { sent } = await field(99)
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown']) await press(input(), key)
    expect(sent).toEqual([100, 99])
  })

  it('reads and writes a decimal comma in French', async () => {
    language.value = 'fr'
    const { model } = await field(1.5, { decimals: true })
    expect(shown()).toBe('1,5')
    await type(input(), '3,4')
    expect(model.value).toBe(3.4)
  })

  it('lets an undo replace what is being typed', async () => {
    const { model } = await field(40)
    await type(input(), '12')
    model.value = 40
    await nextTick()
    expect(shown()).toBe('40')
  })
})

describe('TextField', () => {
  it('keeps text that is too long on show and unsaved, until it is shortened', async () => {
    const { model } = await showBound(TextField, 'Kate', { maxLength: 5 })
    await input().setValue('Katherine')
    await input().trigger('blur')
    expect([model.value, shown(), await alert()]).toEqual(['Kate', 'Katherine', expect.stringContaining('5')])
    await input().setValue('Kathy')
    expect([model.value, page.find('[role=alert]').exists()]).toEqual(['Kathy', false])
  })

  it('takes its text back when it is required and left blank', async () => {
    const { sent } = await showBound(TextField, 'Kate', { required: true })
    await input().setValue('  ')
    expect(await alert()).toBe('This field cannot be left empty.')
    await input().trigger('blur')
    expect([sent, shown()]).toEqual([[], 'Kate'])
  })

  it('gives undo its refused text to drop first', async () => {
    await showBound(TextField, 'Kate', { maxLength: 5 })
    input().element.focus()
    await input().setValue('Katherine')
    expect([discardDraft(), discardDraft()]).toEqual([true, false])
    await nextTick()
    expect(shown()).toBe('Kate')
  })
})

it.each([
  ['NumberField', NumberField, { modelValue: 0, min: 0, max: 999 }],
  ['TextField', TextField, { modelValue: '' }],
])('%s makes one undo step of each visit', async (_, component, props) => {
  const bursts = []
  await show(() =>
    h(component, { ...props, label: 'Field', 'onUpdate:modelValue': () => bursts.push(typingBurst()) }),
  )
  for (const visit of [
    ['1', '12'],
    ['3', '34'],
  ]) {
    for (const text of visit) {
      input().element.value = text
      // The keys come at one instant, however slow the machine.
      input().element.dispatchEvent(Object.defineProperty(new Event('input'), 'timeStamp', { value: 0 }))
    }
    await input().trigger('blur')
  }
  expect(bursts.map((burst) => bursts.indexOf(burst))).toEqual([0, 0, 2, 2])
})

it('CountField counts with its buttons, from none to its most', async () => {
  const { sent } = await showBound(CountField, 1, { name: 'Unggoy', max: 2 })
  for (const way of ['more', 'more', 'fewer', 'fewer', 'fewer'])
    await page.get(`[aria-label="One ${way}: Unggoy"]`).trigger('click')
  expect(sent).toEqual([2, 1, 0])
})

describe('a choice', () => {
  const choices = [
    { value: null, text: 'None' },
    { value: 2, text: 'Light' },
    { value: 5, text: 'Heavy' },
  ]

  it('in a SelectField gives the value itself, not its text', async () => {
    const { sent } = await showBound(SelectField, 2, { choices })
    expect(page.get('select').element.selectedIndex).toBe(1)
    for (const index of [2, 0]) await page.findAll('option')[index].setSelected()
    expect(sent).toEqual([5, null])
  })

  it('in a SegmentedField is a group of radio buttons', async () => {
    const { sent } = await showBound(SegmentedField, 2, { choices })
    const radios = page.findAll('[role=radiogroup][aria-label=Field] [type=radio]')
    expect(radios.map(({ element }) => element.checked)).toEqual([false, true, false])
    await radios[0].setValue()
    expect(sent).toEqual([null])
  })

  it('in a ToggleGroup keeps the order of the list, and the last one if it is required', async () => {
    const { sent } = await showBound(ToggleGroup, [5], { choices, required: true })
    for (const index of [1, 2, 1]) await page.findAll('button')[index].trigger('click')
    expect(sent).toEqual([[2, 5], [2]])
    expect(page.findAll('[aria-pressed=true]').map((it) => it.text())).toEqual(['Light'])
  })
})

describe('PipTrack', () => {
  it('fills up to the pip clicked, and empties the last on a second click', async () => {
    const { sent } = await showBound(PipTrack, 0, { max: 3 })
    for (const index of [2, 2, 0, 0]) await page.findAll('[role=slider] span')[index].trigger('click')
    expect(sent).toEqual([3, 2, 1, 0])
  })

  it('follows the arrows within its bounds, and is read out', async () => {
    const { sent } = await showBound(PipTrack, 1, { max: 2 })
    const track = page.get('[role=slider]')
    for (const key of ['Left', 'Down', 'Right', 'Up', 'Up']) await press(track, `Arrow${key}`)
    expect([sent, track.attributes('aria-valuetext')]).toEqual([[0, 1, 2], '2 of 2'])
  })
})
