import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Watcher } from '@/formats/slices'
import type { Label } from '@/core/i18n/message'

/** Work that ends sooner than this shows nothing. */
const QUIET_MS = 250

export interface Task {
  label: Label
  share: number
  cancel(): void
}

/** Long work, with its progress on show and a way to cancel it. */
export const useTasks = defineStore('tasks', () => {
  const shown = shallowRef<Task | null>(null)

  /** Gives undefined if the user cancels. The work should change nothing until its last step. */
  async function run<Result>(
    label: Label,
    work: (watcher: Required<Watcher>) => Promise<Result>,
  ): Promise<Result | undefined> {
    const controller = new AbortController()
    const { signal } = controller
    let task: Task = { label, share: 0, cancel: () => controller.abort() }
    const timer = setTimeout(() => (shown.value = task), QUIET_MS)
    function onProgress(share: number): void {
      const isShown = shown.value === task
      task = { ...task, share }
      if (isShown) shown.value = task
    }
    try {
      return await work({ signal, onProgress })
    } catch (error) {
      if (!signal.aborted) throw error
      return undefined
    } finally {
      clearTimeout(timer)
      if (shown.value === task) shown.value = null
    }
  }

  return { shown, run }
})
