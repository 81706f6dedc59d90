import { ref } from 'vue'

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/** Makes a table of buttons one Tab stop, with the arrows between them. Gives what to bind on each button. */
export function useCellStops(
  size: () => [rows: number, columns: number],
): (row: number, column: number) => object {
  const stop = ref({ row: 0, column: 0 })

  return (row, column) => {
    const [rows, columns] = size()
    const isStop =
      row === Math.min(stop.value.row, rows - 1) && column === Math.min(stop.value.column, columns - 1)
    return {
      tabindex: isStop ? 0 : -1,
      'data-cell': `${row}-${column}`,
      onFocus: () => (stop.value = { row, column }),
      onKeydown(event: KeyboardEvent) {
        const step = STEPS[event.key]
        if (!step) return
        event.preventDefault()
        const table = (event.target as Element).closest('table')
        table?.querySelector<HTMLElement>(`[data-cell="${row + step[0]}-${column + step[1]}"]`)?.focus()
      },
    }
  }
}
