// Writes indented JSON. In every call, `key` is NULL for an item of an array or the top value.
#ifndef PATCHER_CLI_JSON_H
#define PATCHER_CLI_JSON_H

#include "pe/base/context.h"

typedef struct {
    Text *text;
    int depth;
    bool has_items;
    char closers[8];
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_end(Json *json);
// Ends all that is open inside the top value.
void json_return_to_top(Json *json);

// NULL is written as null.
void json_string(Json *json, const char *key, const char *value);
void json_strings(Json *json, const char *key, Strings values);
void json_bool(Json *json, const char *key, bool value);
void json_number(Json *json, const char *key, size_t value);
// As "0x...", since a JSON number cannot hold 64 bits.
void json_address(Json *json, const char *key, uint64_t value);
void json_hex(Json *json, const char *key, Bytes bytes);

#endif
