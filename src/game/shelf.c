#include "game/shelf.h"

#include "game/document.h"

#define SUFFIX ".pincer"

GFile *pincer_shelf_new_place(GFile *shelf)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, SUFFIX, NULL);
    return g_file_get_child(shelf, name);
}

static int compare_newest_first(gconstpointer one, gconstpointer other)
{
    g_autoptr(GDateTime) time = g_file_info_get_modification_date_time((GFileInfo *)one);
    g_autoptr(GDateTime) other_time = g_file_info_get_modification_date_time((GFileInfo *)other);
    return g_date_time_compare(other_time, time);
}

GPtrArray *pincer_shelf_list(GFile *shelf)
{
    g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
        shelf, G_FILE_ATTRIBUTE_STANDARD_NAME ",time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_autolist(GFileInfo) infos = NULL;
    GFileInfo *info = NULL;
    while (children && g_file_enumerator_iterate(children, &info, NULL, NULL, NULL) && info)
        if (g_str_has_suffix(g_file_info_get_name(info), SUFFIX))
            infos = g_list_insert_sorted(infos, g_object_ref(info), compare_newest_first);

    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (GList *item = infos; item; item = item->next)
        g_ptr_array_add(files, g_file_get_child(shelf, g_file_info_get_name(item->data)));
    return files;
}

gboolean pincer_shelf_keep(PincerGame *game, GFile *place, GError **error)
{
    g_autoptr(GFile) shelf = g_file_get_parent(place);
    if (!g_file_query_exists(shelf, NULL) &&
        !g_file_make_directory_with_parents(shelf, NULL, error))
        return FALSE;
    return pincer_document_save(game, place, error);
}

void pincer_shelf_trim(GFile *shelf)
{
    g_autoptr(GPtrArray) files = pincer_shelf_list(shelf);
    for (guint index = PINCER_SHELF_SIZE; index < files->len; index++) {
        g_autoptr(PincerGame) game = pincer_document_load(files->pdata[index], NULL);
        if (game)
            g_file_delete(files->pdata[index], NULL, NULL);
    }
}
