// Reads the tables, and has the linker check the places in a user's build tables.
#include "patcher/load.h"
#include "patcher/link/check.h"
#include "patcher/tables/catalog_read.h"

bool load_catalog(Context *context, Sources sources, Catalog *catalog) {
    if (!catalog_read_builds(context, sources, catalog) ||
        !catalog_read_patches(context, catalog, NULL)) {
        return false;
    }
    for (EACH(const Build, build, catalog->builds)) {
        Places places;
        if (!build->source.is_built_in && read_places(context, build, &places)) {
            check_places(context, build, &places);
        }
    }
    return !failed(context);
}
