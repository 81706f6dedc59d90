import type { Point } from '@/core/map/plane'

/** The style that pins an element of class `on-map` to a point of the `MapView` around it. */
export const pinnedAt = ({ x, y }: Point): Record<string, number> => ({ '--x': x, '--y': y })
