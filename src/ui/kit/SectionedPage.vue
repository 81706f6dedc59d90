<script setup lang="ts" generic="Section extends string">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import SegmentedField from './SegmentedField.vue'

/** A titled screen whose route names its section. Each section shows the slot of its name. */
const props = defineProps<{
  title: string
  sections: readonly [Section, ...Section[]]
  /** The one that the route asks for. The first stands in for any other. */
  section: string | undefined
  nameOf: (section: Section) => string
}>()

const router = useRouter()
const open = computed(() => props.sections.find((it) => it === props.section) ?? props.sections[0])
</script>

<template>
  <div class="page stack">
    <div class="row wrap">
      <h1 class="title grow">{{ title }}</h1>
      <SegmentedField
        :model-value="open"
        :label="title"
        :choices="sections.map((value) => ({ value, text: nameOf(value) }))"
        @update:model-value="router.replace({ params: { section: $event } })"
      />
    </div>
    <slot :name="open" />
  </div>
</template>
