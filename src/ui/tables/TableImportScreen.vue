<template>
  <div hidden />
</template>
