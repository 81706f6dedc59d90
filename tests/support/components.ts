import { DOMWrapper, enableAutoUnmount, flushPromises, mount } from '@vue/test-utils'
import { afterEach, vi } from 'vitest'
import { h, shallowRef } from 'vue'
import { language } from '@/ui/kit/i18n'

enableAutoUnmount(afterEach)
afterEach(() => {
  language.value = 'en'
  vi.useRealTimers()
})

/** The whole page, since notes and dialogs are shown outside their component. */
export const page = new DOMWrapper(document.body)

export async function show(render, global = {}) {
  mount(render, { attachTo: document.body, global })
  await flushPromises()
}

/** Shows a component under a `v-model`. Gives the model, and every value that it was sent. */
export async function showBound(component, value, props = {}, slots = undefined) {
  const [model, sent] = [shallowRef(value), []]
  const update = (next) => sent.push((model.value = next))
  await show(() =>
    h(component, { label: 'Field', ...props, modelValue: model.value, 'onUpdate:modelValue': update }, slots),
  )
  return { model, sent }
}

/** Types over what a field holds, a key at a time. */
export async function type(field, text) {
  await field.trigger('focus')
  for (let length = 1; length <= text.length; length++) await field.setValue(text.slice(0, length))
}

export const press = (element, key, more = {}) => element.trigger('keydown', { key, ...more })
