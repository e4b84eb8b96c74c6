// Reads options and operands in any order, and checks that they suit the command.
#include "patcher/cli/options.h"

#define SEE_HELP " Try 'patcher --help'."

const char options_help[] =
    "Patches your own copy of classic Windows Minesweeper or Solitaire into a new file.\n"
    "\n"
    "  patcher FILE [-o OUT]          patch FILE, with its game's default patch\n"
    "      --with A,B                 add patches to the default\n"
    "      --only A,B                 take these instead of the default\n"
    "      --all                      take every patch that the build can have\n"
    "      --without A,B              leave patches out\n"
    "      --dry-run                  print every edit, and write nothing\n"
    "      --force                    replace an existing OUT\n"
    "  patcher list [GAME]            show builds, editions and patches\n"
    "  patcher info FILE [--table]    say what FILE is; or print only a build table for it\n"
    "  patcher verify FILE...         check that patched files are intact\n"
    "  patcher revert FILE [-o OUT] [--force]\n"
    "                                 get the original back from a patched file\n"
    "\n"
    "With any command:\n"
    "      --json                     print JSON\n"
    "      --patches DIR              also use the tables in DIR\n"
    "      --help, --version\n"
    "      --                         take what follows as file names\n"
    "\n"
    "Exit status: 0 done, 1 a patched file is damaged, 2 wrong usage or a bad table,\n"
    "3 not a supported file, 4 not patched, 5 cannot read or write, or OUT exists.\n";

static const char *const command_names[] = {"FILE", "list", "info", "verify", "revert"};

enum {
    OUT,
    WITH,
    WITHOUT,
    ONLY,
    PATCHES,
    ALL,
    DRY_RUN,
    FORCE,
    TABLE,
    JSON,
    HELP,
    VERSION,
    OPTION_COUNT
};
enum { LAST_WITH_VALUE = PATCHES };
enum { PATCHING = 1 << COMMAND_PATCH, WRITING = PATCHING | 1 << COMMAND_REVERT, ANY = 0xff };

static const struct {
    const char *name;
    const char *short_name;
    unsigned commands;
} known[OPTION_COUNT] = {
    {"--output", "-o", WRITING}, {"--with", "", PATCHING}, {"--without", "", PATCHING},
    {"--only", "", PATCHING},    {"--patches", "", ANY},   {"--all", "", PATCHING},
    {"--dry-run", "", PATCHING}, {"--force", "", WRITING}, {"--table", "", 1 << COMMAND_INFO},
    {"--json", "", ANY},         {"--help", "-h", ANY},    {"--version", "", ANY},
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
    size_t before = names->count;
    while (*list) {
        size_t size = 0;
        while (list[size] && list[size] != ',' && list[size] != ' ') {
            size++;
        }
        if (size) {
            const char *name = copy_string(context, bytes_of(list, size));
            APPEND(context, *names, name);
        }
        list += size ? size : 1;
    }
    if (names->count == before) {
        fail(context, STATUS_USAGE, "%s needs the name of a patch." SEE_HELP, option);
    }
}

static void take_option_value(Parser *parser, int option, const char *value) {
    Options *options = parser->options;
    Choice *choice = &options->choice;
    if (!value || !*value) {
        fail(parser->context, STATUS_USAGE, "%s needs a value." SEE_HELP, known[option].name);
    } else if (option == OUT && options->out) {
        fail(parser->context, STATUS_USAGE, "-o is given twice." SEE_HELP);
    } else if (option == OUT) {
        options->out = value;
    } else if (option == PATCHES) {
        APPEND(parser->context, options->folders, value);
    } else {
        add_names(parser->context, known[option].name, value,
                  option == WITH   ? &choice->with
                  : option == ONLY ? &choice->only
                                   : &choice->without);
    }
}

static void take_option(Parser *parser, const char *argument) {
    size_t size = 0;
    while (argument[size] && argument[size] != '=') {
        size++;
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        Bytes name = bytes_of_string(argument[1] == '-' ? known[i].name : known[i].short_name);
        if (!bytes_equal(bytes_of(argument, size), name) ||
            (argument[size] && i > LAST_WITH_VALUE)) {
            continue;
        }
        parser->given[i] = true;
        if (i <= LAST_WITH_VALUE) {
            bool follows = !argument[size] && parser->next != parser->end;
            take_option_value(parser, i,
                              follows          ? *parser->next++
                              : argument[size] ? argument + size + 1
                                               : NULL);
        }
        return;
    }
    fail(parser->context, STATUS_USAGE,
         "unknown option '%s'. Put '--' before a file name that starts with '-'." SEE_HELP,
         argument);
}

static void take_operand(Parser *parser, const char *argument, bool may_be_command) {
    Options *options = parser->options;
    bool is_first = options->command == COMMAND_PATCH && !options->operands.count;
    for (Command i = COMMAND_LIST; may_be_command && is_first && i <= COMMAND_REVERT; i++) {
        if (strings_equal(argument, command_names[i])) {
            options->command = i;
            return;
        }
    }
    APPEND(parser->context, options->operands, argument);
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
    if (!options->operands.count && options->command != COMMAND_LIST) {
        return fail(parser->context, STATUS_USAGE, "no file is given." SEE_HELP);
    }
    if (options->operands.count > 1 && options->command != COMMAND_VERIFY) {
        return fail(parser->context, STATUS_USAGE,
                    "'%s' is one name too many after '%s'. The commands are list, info, verify and "
                    "revert, and the output follows -o." SEE_HELP,
                    options->operands.items[1], options->operands.items[0]);
    }
    return true;
}

bool options_parse(Context *context, int argc, char **argv, Options *options) {
    *options = (Options){0};
    Parser parser = {context, options, argv + (argc > 0), argv + argc, {0}};
    for (bool only_files = false; parser.next != parser.end;) {
        const char *argument = *parser.next++;
        if (only_files || argument[0] != '-') {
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
    options->help = parser.given[HELP];
    options->version = parser.given[VERSION];
    return !failed(context) && (options->help || options->version || check(&parser));
}
