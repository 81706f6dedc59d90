import type { Component } from 'vue'

/** A line of a menu. */
export interface Action {
  label: string
  icon?: Component
  run(): unknown
}
