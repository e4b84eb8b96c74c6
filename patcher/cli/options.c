// Reads options and operands in any order, and checks that they suit the command.
#include "patcher/cli/options.h"

#include "patcher/cli/spelling.h"

#define SEE_HELP " Try 'patcher --help'."

const char options_help[] =
    "Patches your own copy of classic Windows Minesweeper or Solitaire into a new file.\n"
    "\n"
    "  patcher FILE... [-o OUT]       patch each game in FILE, with its default patch. FILE is a\n"
    "                                 game, a mod, or a disc image, folder, zip or .EX_ file that\n"
    "                                 has a game in it. OUT is a file or a folder\n"
    "      --all                      apply every patch\n"
    "      --with A,B                 apply these patches as well as the default\n"
    "      --only A,B                 apply these patches instead of the default\n"
    "      --without A,B              leave these patches out\n"
    "      --game G, --build B        if FILE has several, patch only this game or build\n"
    "      --dry-run                  print every edit, and write nothing\n"
    "      --force                    replace OUT if it exists\n"
    "  patcher list [GAME]            list the patches and the supported versions\n"
    "  patcher info FILE...           say what FILE is, or what is in it\n"
    "      --table                    print the start of a build table for FILE\n"
    "  patcher verify FILE...         check that patched files are intact\n"
    "  patcher revert FILE [-o OUT] [--force]\n"
    "                                 get the original back from a patched file\n"
    "\n"
    "For modders:\n"
    "  patcher new GAME NAME          write the folder NAME, with a patch to start from\n"
    "  patcher extract FILE -o FOLDER [--force]\n"
    "                                 write the game's pictures, sounds and texts as a mod to "
    "edit\n"
    "  patcher names FILE             list the build's sites, symbols, caves and resources\n"
    "  patcher find \"ff 05 ?? ??\" FILE...\n"
    "                                 print a site line for each match\n"
    "  patcher diff ORIGINAL CHANGED -o NAME.patch [--force]\n"
    "                                 make a patch from an edited copy or x64dbg's .1337 file\n"
    "  patcher FILE --map MAP         patch, and list the addresses of the added code in MAP\n"
    "\n"
    "With any command:\n"
    "      --json                     print JSON\n"
    "      --patches MOD              also use a mod: a folder, a zip or one .patch file\n"
    "      --help, --version\n"
    "      --                         take what follows as file names\n"
    "\n"
    "Exit status: 0 done, 1 a patched file is damaged, 2 wrong usage or a mistake in a mod,\n"
    "3 the file is not supported, 4 the file has not been patched, 5 a file cannot be read or\n"
    "written, or OUT exists.\n";

static const char *command_names[] = {
    [COMMAND_PATCH] = "FILE",      [COMMAND_LIST] = "list",     [COMMAND_INFO] = "info",
    [COMMAND_VERIFY] = "verify",   [COMMAND_REVERT] = "revert", [COMMAND_NEW] = "new",
    [COMMAND_NAMES] = "names",     [COMMAND_FIND] = "find",     [COMMAND_DIFF] = "diff",
    [COMMAND_EXTRACT] = "extract", [COMMAND_HELP] = "help",
};

Strings command_words(void) {
    return (Strings){command_names + 1, COUNT_OF(command_names) - 1};
}

typedef enum {
    OUT,
    MAP,
    WITH,
    WITHOUT,
    ONLY,
    PATCHES,
    GAME,
    BUILD,
    ALL,
    DRY_RUN,
    FORCE,
    TABLE,
    JSON,
    HELP,
    VERSION,
    OPTION_COUNT
} Option;

enum {
    PATCHING = 1 << COMMAND_PATCH,
    WRITING = PATCHING | 1 << COMMAND_REVERT | 1 << COMMAND_DIFF | 1 << COMMAND_EXTRACT,
    SEARCHING = PATCHING | 1 << COMMAND_INFO | 1 << COMMAND_NAMES | 1 << COMMAND_FIND |
                1 << COMMAND_DIFF | 1 << COMMAND_EXTRACT,
    ANY = 0xffff,
};

static const struct {
    const char *name;
    unsigned commands;
    bool has_value;
    const char *short_name;
} known[OPTION_COUNT] = {
    [OUT] = {.name = "--output", .commands = WRITING, .has_value = true, .short_name = "-o"},
    [MAP] = {.name = "--map", .commands = PATCHING, .has_value = true},
    [WITH] = {.name = "--with", .commands = PATCHING, .has_value = true},
    [WITHOUT] = {.name = "--without", .commands = PATCHING, .has_value = true},
    [ONLY] = {.name = "--only", .commands = PATCHING, .has_value = true},
    [PATCHES] = {.name = "--patches", .commands = ANY, .has_value = true},
    [GAME] = {.name = "--game", .commands = SEARCHING, .has_value = true},
    [BUILD] = {.name = "--build", .commands = SEARCHING, .has_value = true},
    [ALL] = {.name = "--all", .commands = PATCHING},
    [DRY_RUN] = {.name = "--dry-run", .commands = PATCHING},
    [FORCE] = {.name = "--force", .commands = WRITING},
    [TABLE] = {.name = "--table", .commands = 1 << COMMAND_INFO},
    [JSON] = {.name = "--json", .commands = ANY},
    [HELP] = {.name = "--help", .commands = ANY, .short_name = "-h"},
    [VERSION] = {.name = "--version", .commands = ANY},
};

typedef struct {
    Context *context;
    Options *options;
    char **next;
    char **end;
    bool given[OPTION_COUNT];
} Parser;

// Adds the names of a list that commas or spaces separate.
static void add_names(Context *context, const char *option, const char *list, Strings *names) {
    Strings added = split_string(context, list, ", ");
    append_strings(context, names, added);
    if (!added.count) {
        fail(context, STATUS_USAGE, "%s needs the name of a patch." SEE_HELP, option);
    }
}

// OPTION_COUNT if there is none of this name.
static Option find_option(Bytes name) {
    Option i = OUT;
    while (i < OPTION_COUNT && !bytes_equal(name, bytes_of_string(known[i].name)) &&
           !(known[i].short_name && bytes_equal(name, bytes_of_string(known[i].short_name)))) {
        i++;
    }
    return i;
}

static void take_once(Parser *parser, const char *name, const char **place, const char *value) {
    if (*place) {
        fail(parser->context, STATUS_USAGE, "%s is given twice." SEE_HELP, name);
    }
    *place = value;
}

static void take_option_value(Parser *parser, Option option, const char *value) {
    Options *options = parser->options;
    Choice *choice = &options->choice;
    if (!value || !*value) {
        fail(parser->context, STATUS_USAGE, "%s needs a value." SEE_HELP, known[option].name);
    } else if (option == OUT) {
        take_once(parser, "-o", &options->out, value);
    } else if (option == MAP) {
        take_once(parser, "--map", &options->map, value);
    } else if (option == GAME) {
        take_once(parser, "--game", &options->game, value);
    } else if (option == BUILD) {
        take_once(parser, "--build", &options->build, value);
    } else if (option == PATCHES) {
        APPEND(parser->context, options->mods, value);
    } else if (option == WITH) {
        add_names(parser->context, "--with", value, &choice->with);
    } else if (option == ONLY) {
        add_names(parser->context, "--only", value, &choice->only);
    } else {
        add_names(parser->context, "--without", value, &choice->without);
    }
}

static void fail_unknown(Context *context, const char *argument) {
    Strings names = {0};
    for (Option i = OUT; i < OPTION_COUNT; i++) {
        APPEND(context, names, known[i].name);
    }
    const char *suggestion = suggest(context, argument, names);
    fail(context, STATUS_USAGE, "unknown option '%s'.%s" SEE_HELP, argument,
         *suggestion ? suggestion : " Put '--' before a file name that starts with '-'.");
}

// The next argument, unless that is an option itself.
static const char *take_following(Parser *parser) {
    if (parser->next == parser->end ||
        find_option(bytes_of_string(*parser->next)) != OPTION_COUNT) {
        return NULL;
    }
    return *parser->next++;
}

static void take_option(Parser *parser, const char *argument) {
    size_t size = 0;
    while (argument[size] && argument[size] != '=') {
        size++;
    }
    Option option = find_option(bytes_of(argument, size));
    if (option == OPTION_COUNT || (argument[size] && !known[option].has_value)) {
        fail_unknown(parser->context, argument);
        return;
    }
    parser->given[option] = true;
    if (known[option].has_value) {
        take_option_value(parser, option,
                          argument[size] ? argument + size + 1 : take_following(parser));
    }
}

static void take_operand(Parser *parser, const char *argument, bool may_be_command) {
    Options *options = parser->options;
    bool is_first = options->command == COMMAND_PATCH && !options->operands.count;
    for (Command i = COMMAND_LIST; may_be_command && is_first && i < COUNT_OF(command_names); i++) {
        if (strings_equal(argument, command_names[i])) {
            options->command = i;
            return;
        }
    }
    APPEND(parser->context, options->operands, argument);
}

// The operands of the commands for modders, as their usage gives them; or NULL if they fit.
static const char *wanted_operands(const Options *options) {
    size_t count = options->operands.count;
    switch (options->command) {
    case COMMAND_NEW:
        return count == 2 ? NULL : "GAME NAME";
    case COMMAND_FIND:
        return count >= 2 ? NULL : "\"BYTES\" FILE...";
    case COMMAND_DIFF:
        return count == 2 && options->out ? NULL : "ORIGINAL CHANGED -o NAME.patch";
    case COMMAND_EXTRACT:
        return count >= 1 && options->out ? NULL : "FILE -o FOLDER";
    default:
        return NULL;
    }
}

static bool check(const Parser *parser) {
    const Options *options = parser->options;
    const char *command = command_names[options->command];
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (parser->given[i] && !(known[i].commands & 1u << options->command)) {
            return fail(parser->context, STATUS_USAGE, "%s does not go with 'patcher %s'." SEE_HELP,
                        known[i].name, command);
        }
    }
    if ((parser->given[ALL] && parser->given[ONLY]) || (options->table && options->json)) {
        return fail(parser->context, STATUS_USAGE, "%s contradict each other. Give one of them.",
                    options->table ? "--table and --json" : "--all and --only");
    }
    if (wanted_operands(options)) {
        return fail(parser->context, STATUS_USAGE, "this command is written: patcher %s %s",
                    command, wanted_operands(options));
    }
    if (!options->operands.count && options->command != COMMAND_LIST) {
        return fail(parser->context, STATUS_USAGE, "no file is given." SEE_HELP);
    }
    if (options->operands.count > 1 &&
        (options->command == COMMAND_LIST || options->command == COMMAND_REVERT)) {
        return fail(parser->context, STATUS_USAGE,
                    "'%s' is one name too many after '%s'. An output follows -o." SEE_HELP,
                    options->operands.items[1], options->operands.items[0]);
    }
    return true;
}

bool options_parse(Context *context, int argc, char **argv, Options *options) {
    *options = (Options){0};
    // The first argument, if there is one, is the program's name.
    char **first = argc > 0 ? argv + 1 : argv;
    Parser parser = {.context = context, .options = options, .next = first, .end = argv + argc};
    for (char **word = parser.next; word != parser.end; word++) {
        APPEND(context, options->words, *word);
    }
    for (bool only_files = false; parser.next != parser.end;) {
        const char *argument = *parser.next++;
        if (!only_files && (strings_equal(argument, "/?") || strings_equal(argument, "-?"))) {
            parser.given[HELP] = true;
        } else if (only_files || argument[0] != '-') {
            take_operand(&parser, argument, !only_files);
        } else if (strings_equal(argument, "--")) {
            only_files = true;
        } else {
            take_option(&parser, argument);
        }
    }
    options->choice.all = parser.given[ALL];
    options->dry_run = parser.given[DRY_RUN];
    options->force = parser.given[FORCE];
    options->table = parser.given[TABLE];
    options->json = parser.given[JSON];
    options->help = parser.given[HELP] || options->command == COMMAND_HELP;
    options->version = parser.given[VERSION];
    return !failed(context) && (options->help || options->version || check(&parser));
}
