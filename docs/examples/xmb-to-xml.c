/* Prints an XMB file as XML.
 *
 *     cc xmb-to-xml.c -o xmb-to-xml $(pkg-config --cflags --libs libxmb)
 *     ./xmb-to-xml objects.xml.xmb > objects.xml */
#include <stdio.h>
#include <xmb/xmb.h>

int main(int argc, char **argv)
{
    if (argc != 2) {
        g_printerr("usage: xmb-to-xml FILE\n");
        return 2;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = xmb_document_load(argv[1], &error);
    g_autoptr(GBytes) xml = document ? xmb_document_write(document, XMB_FORMAT_XML, &error) : NULL;
    if (!xml) {
        g_printerr("%s\n", error->message);
        return 1;
    }

    gsize size = 0;
    const void *text = g_bytes_get_data(xml, &size);
    return fwrite(text, 1, size, stdout) == size && fflush(stdout) == 0 ? 0 : 1;
}
