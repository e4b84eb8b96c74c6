// Marks the functions that worker.js supplies, and those that it calls.
#ifndef PATCHER_WEB_WASM_H
#define PATCHER_WEB_WASM_H

#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

#endif
