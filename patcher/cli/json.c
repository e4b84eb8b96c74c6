// Writes JSON that is valid whatever bytes its strings hold.
#include "patcher/cli/json.h"

static void put_string(Text *text, const char *string) {
    text_put(text, "\"");
    for (Bytes rest = bytes_of_string(string); rest.size;) {
        uint32_t character = utf8_take(&rest);
        if (is_control(character)) {
            text_format(text, "\\u%04x", character);
        } else {
            text_put(text, character == '"' || character == '\\' ? "\\" : "");
            text_put_character(text, character);
        }
    }
    text_put(text, "\"");
}

static void begin_value(Json *json, const char *key) {
    if (json->depth) {
        text_format(json->text, "%s\n%-*s", json->has_items ? "," : "", 2 * json->depth, "");
    }
    if (key) {
        put_string(json->text, key);
        text_put(json->text, ": ");
    }
    json->has_items = true;
}

static void begin_group(Json *json, const char *key, const char *opener, char closer) {
    begin_value(json, key);
    text_put(json->text, opener);
    json->closers[json->depth++] = closer;
    json->has_items = false;
}

void json_object(Json *json, const char *key) {
    begin_group(json, key, "{", '}');
}

void json_array(Json *json, const char *key) {
    begin_group(json, key, "[", ']');
}

void json_end(Json *json) {
    json->depth--;
    if (json->has_items) {
        text_format(json->text, "\n%-*s", 2 * json->depth, "");
    }
    text_put_character(json->text, (uint32_t)json->closers[json->depth]);
    text_put(json->text, json->depth ? "" : "\n");
    json->has_items = true;
}

void json_return_to_top(Json *json) {
    while (json->depth > 1) {
        json_end(json);
    }
}

void json_string(Json *json, const char *key, const char *value) {
    begin_value(json, key);
    if (value) {
        put_string(json->text, value);
    } else {
        text_put(json->text, "null");
    }
}

void json_strings(Json *json, const char *key, Strings values) {
    json_array(json, key);
    for (size_t i = 0; i < values.count; i++) {
        json_string(json, NULL, values.items[i]);
    }
    json_end(json);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    text_put(json->text, value ? "true" : "false");
}

void json_number(Json *json, const char *key, size_t value) {
    begin_value(json, key);
    text_format(json->text, "%zu", value);
}

void json_address(Json *json, const char *key, uint64_t value) {
    begin_value(json, key);
    text_format(json->text, "\"0x%08llx\"", (unsigned long long)value);
}

void json_hex(Json *json, const char *key, Bytes bytes) {
    begin_value(json, key);
    text_put(json->text, "\"");
    text_put_hex(json->text, bytes, "");
    text_put(json->text, "\"");
}
