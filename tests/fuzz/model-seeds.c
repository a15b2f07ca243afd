#include "model-seeds.h"

#include "models/forge.h"
#include "promises/invented.h"
#include "support.h"

#include <era/assets.h>

static GBytes *art(const char *name)
{
    return g_bytes_ref(test_read_bytes(test_data(test_format("game/root/art/league/%s", name))));
}

void seed_animation(GPtrArray *seeds)
{
    static const guint8 LISTS[] = {4,  4,  0,  4,  0,  0,  16, 16, 8, 8,
                                   28, 28, 12, 28, 12, 28, 28, 28, 28};
    static const float NUMBERS[18] = {0, 1, 2, 3, 4, 5, 6};
    g_ptr_array_add(seeds, art("vehicle/barrel_attack.uax"));
    for (gsize format = 0; format < G_N_ELEMENTS(LISTS); format++) {
        ForgeCurve which = format == 5 || format == 8 || format == 9 ? FORGE_ROTATION
                           : format >= 12 && format <= 15            ? FORGE_SCALE
                                                                     : FORGE_POSITION;
        Forge forge = forge_new(1, 0.5F, (const char *const[]){"Bone", NULL});
        gsize at = forge_curve(&forge, 0, which, (guint8)format, 2, 40);
        forge_put(&forge, at + 2, (const guint8[]){0x48, 0x42}, 2);
        if (format == 6 || format == 7)
            forge_list(&forge, at + 4, NUMBERS, 6, 4);
        if (LISTS[format])
            forge_list(&forge, at + LISTS[format], NUMBERS, G_N_ELEMENTS(NUMBERS), 4);
        g_ptr_array_add(seeds, forge_finish(&forge));
    }
}

void seed_gltf(GPtrArray *seeds)
{
    g_autoptr(GBytes) model = art("vehicle/barrel.ugx");
    g_ptr_array_add(seeds, era_asset_convert_bytes(model, "barrel.ugx", ".glb", NULL, NULL));
    g_autoptr(GBytes) png =
        era_asset_convert_bytes(invented_texture("DXT5"), "seed", ".png", NULL, NULL);
    g_autofree char *picture = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    char *text = g_strdup_printf(
        "{'asset':{'version':'2.0'},'nodes':[{'children':[1],'scale':[1,-2,1]},{'mesh':0}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'mode':5,'material':"
        "0}]}],"
        "'accessors':[{'bufferView':0,'componentType':5120,'count':4,'type':'VEC3','normalized':"
        "true},"
        "{'componentType':5123,'count':4,'type':'VEC2','sparse':{'count':1,'indices':{'bufferView':"
        "0,"
        "'componentType':5121},'values':{'bufferView':0}}}],'bufferViews':[{'buffer':0,'byteLength'"
        ":12}],"
        "'buffers':[{'uri':'data:;base64,AQIDBAUGBwgJCgsM'}],'images':[{'uri':'data:;base64,%s'}],"
        "'textures':[{'source':0}],'materials':[{'name':'a #0 league','alphaMode':'BLEND',"
        "'emissiveFactor':[1,0,0],'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]}",
        picture);
    g_ptr_array_add(seeds, g_bytes_new_take(g_strdelimit(text, "'", '"'), strlen(text)));
}

void seed_model(GPtrArray *seeds)
{
    g_ptr_array_add(seeds, art("vehicle/turret.ugx"));
    g_ptr_array_add(seeds, art("infantry/soldier.ugx"));
}

void seed_visual(GPtrArray *seeds)
{
    static const char LOGIC[] =
        "<visual><logic type='BuildingCompletion'><logicdata modelref='a'/></logic><model name='a'>"
        "<component><logic type='Tech'><logicdata value=''><asset "
        "type='Model'><file>league/air/kite"
        "</file></asset></logicdata></logic></component><anim type='Idle'><attach type='ModelFile' "
        "name='league/air/kite' tobone='Body' frombone='Body'/></anim></model></visual>";
    g_ptr_array_add(seeds, art("vehicle/tank_01.vis"));
    g_ptr_array_add(seeds, art("infantry/ranger_01.vis"));
    g_ptr_array_add(seeds, g_bytes_new_static(LOGIC, sizeof LOGIC - 1));
}
