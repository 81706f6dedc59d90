// @vitest-environment happy-dom
import { flushPromises, RouterLinkStub } from '@vue/test-utils'
import { describe, expect, it, vi } from 'vitest'
import { h } from 'vue'
import { explain, ignore, term } from '@/core/explain/explained'
import { loadGameMessages } from '@/locales/translator'
import { ADJUSTER } from '@/ui/kit/adjuster'
import AppDialog from '@/ui/kit/AppDialog.vue'
import ExplainedNumber from '@/ui/kit/ExplainedNumber.vue'
import NumberField from '@/ui/kit/NumberField.vue'
import { surroundings } from '@/ui/kit/surroundings'
import TabSet from '@/ui/kit/TabSet.vue'
import { page, press, show, showBound, type } from '@tests/support/components'

describe('TabSet', () => {
  const tabs = ['sheet', 'gear', 'story'].map((id) => ({ id, text: id }))
  const slots = Object.fromEntries(tabs.map(({ id }) => [id, () => h('input', { id })]))
  const tab = (index) => page.findAll('[role=tab]')[index]

  async function open(index) {
    await tab(index).trigger('mousedown', { button: 0, ctrlKey: false })
    await flushPromises()
  }

  it('shows the open tab alone', async () => {
    const { model } = await showBound(TabSet, 'sheet', { tabs }, slots)
    await open(1)
    expect([model.value, page.get('[aria-selected=true]').text()]).toEqual(['gear', 'gear'])
    expect(page.findAll('input').map(({ element }) => element.id)).toEqual(['gear'])
  })

  it('opens the tab that an arrow reaches', async () => {
    const { model } = await showBound(TabSet, 'sheet', { tabs }, slots)
    tab(0).element.focus()
    await press(tab(0), 'ArrowRight')
    await flushPromises()
    expect(model.value).toBe('gear')
  })

  it('keeps what was typed in the kept tab, out of sight', async () => {
    await showBound(TabSet, 'sheet', { tabs, kept: 'sheet' }, slots)
    await page.get('#sheet').setValue('Draft')
    await open(2)
    expect(page.get('#sheet').isVisible()).toBe(false)
    await open(0)
    expect([page.get('#sheet').isVisible(), page.get('#sheet').element.value]).toEqual([true, 'Draft'])
  })
})

describe('AppDialog', () => {
  async function dialog(props = { submitLabel: 'Award' }) {
    const heard = []
    const listeners = { onClose: () => heard.push('close'), onSubmit: () => heard.push('submit') }
    const field = () => h(NumberField, { modelValue: 10, label: 'XP', min: 0, max: 99, autofocus: true })
    await show(() => h(AppDialog, { title: 'Experience', ...props, ...listeners }, field))
    return heard
  }

  it('is named by its title, and starts in its field', async () => {
    await dialog()
    const titleId = page.get('[role=dialog]').attributes('aria-labelledby')
    expect(document.getElementById(titleId).textContent).toBe('Experience')
    expect(document.activeElement).toBe(page.get('input').element)
  })

  it('closes by its button and by Escape, which first drops what is being typed', async () => {
    const heard = await dialog()
    await page.get('[aria-label=Close]').trigger('click')
    await type(page.get('input'), '5')
    await press(page.get('input'), 'Escape')
    expect(heard).toEqual(['close'])
    await press(page.get('input'), 'Escape')
    expect(heard).toEqual(['close', 'close'])
  })

  it('is not submitted while a field is wrong', async () => {
    const heard = await dialog()
    await type(page.get('input'), '500')
    await page.get('form').trigger('submit')
    expect(heard).toEqual([])
    await type(page.get('input'), '50')
    await page.get('form').trigger('submit')
    expect(heard).toEqual(['submit'])
  })

  it('is no form without a label to submit it', async () => {
    const heard = await dialog({})
    await page.get('form').trigger('submit')
    expect([heard, page.find('[type=submit]').exists()]).toEqual([[], false])
  })
})

describe('ExplainedNumber', async () => {
  await loadGameMessages('halo')
  surroundings.game = () => 'halo'
  const explained = explain({ label: 'Attack', topic: 'armorClass', figure: 'attack' }, [
    term('Dexterity', 4, 'book:I.3.1'),
    ignore(term('Scope', 2, 'house'), 'too close'),
  ])
  const number = (props = {}, provide = {}) =>
    show(() => h(ExplainedNumber, { explained, ...props }), {
      provide,
      stubs: { RouterLink: RouterLinkStub },
    })
  const button = () => page.get('.explained')
  const hasDialog = () => page.find('[role=dialog]').exists()

  it('lists its parts under the pointer, striking out those that do not count', async () => {
    await number({ warnings: ['Out of ammunition'] })
    vi.useFakeTimers()
    await button().trigger('pointerenter')
    await vi.runOnlyPendingTimersAsync()
    const tooltip = page.get('[role=tooltip]')
    expect(tooltip.text()).toMatch(/\+4\s*Dexterity.*I\.3\.1.*Scope.*too close.*Out of ammunition/s)
    expect([tooltip.get('s').text(), button().attributes('aria-describedby')]).toEqual([
      '+2',
      tooltip.element.id,
    ])
    await press(button(), 'Escape')
    expect(page.find('[role=tooltip]').exists()).toBe(false)
  })

  it('rolls on a click if it can, and then explains on Shift+Enter', async () => {
    const onRoll = vi.fn()
    await number({ onRoll })
    expect([button().text(), button().attributes('aria-label')]).toEqual(['+4', 'Roll Attack +4'])
    await button().trigger('click')
    expect([onRoll.mock.calls.length, hasDialog()]).toEqual([1, false])
    await press(button(), 'Enter', { shiftKey: true })
    await flushPromises()
    expect([onRoll.mock.calls.length, hasDialog()]).toEqual([1, true])
  })

  it('takes a named adjustment from the table', async () => {
    const add = vi.fn()
    await number({}, { [ADJUSTER]: { list: () => [], add } })
    await button().trigger('click')
    await flushPromises()
    await page.get('[aria-label=Reason]').setValue('Stimulant')
    await type(page.get('[aria-label=Amount]'), '-3')
    await press(page.get('[aria-label=Amount]'), 'Enter')
    expect(add.mock.calls).toMatchObject([[explained, { figure: 'attack', name: 'Stimulant', amount: -3 }]])
  })
})
