#include "model/link.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<LinkKind>()
{
    static const EnumLabels labels{
        {LinkKind::Hyperlink, "hyperlink", Tr::tr("Hyperlink")},
        {LinkKind::Image, "image", Tr::tr("Image")},
        {LinkKind::Script, "script", Tr::tr("Script")},
        {LinkKind::Stylesheet, "stylesheet", Tr::tr("Style sheet")},
        {LinkKind::Frame, "frame", Tr::tr("Frame")},
        {LinkKind::Media, "media", Tr::tr("Audio or video")},
        {LinkKind::Font, "font", Tr::tr("Font")},
        {LinkKind::Icon, "icon", Tr::tr("Icon")},
        {LinkKind::OtherResource, "resource", Tr::tr("Other resource")},
        {LinkKind::Canonical, "canonical", Tr::tr("Canonical")},
        {LinkKind::Alternate, "alternate", Tr::tr("Alternate")},
        {LinkKind::Pagination, "pagination", Tr::tr("Next or previous")},
        {LinkKind::Redirect, "redirect", Tr::tr("Redirect")},
        {LinkKind::SocialImage, "social-image", Tr::tr("Open Graph image")},
    };
    return labels;
}

template <>
const EnumLabels& enumLabels<LinkPosition>()
{
    static const EnumLabels labels{
        {LinkPosition::Head, "head", Tr::tr("Head")},      {LinkPosition::Header, "header", Tr::tr("Page header")},
        {LinkPosition::Nav, "nav", Tr::tr("Navigation")},  {LinkPosition::Content, "content", Tr::tr("Content")},
        {LinkPosition::Aside, "aside", Tr::tr("Sidebar")}, {LinkPosition::Footer, "footer", Tr::tr("Footer")},
    };
    return labels;
}

template <>
const EnumLabels& enumLabels<ImageSource>()
{
    static const EnumLabels labels{{ImageSource::Src, "src", "src"},
                                   {ImageSource::Srcset, "srcset", "srcset"},
                                   {ImageSource::Picture, "picture", "picture"},
                                   {ImageSource::LazyAttribute, "lazy-attribute", Tr::tr("Lazy attribute")},
                                   {ImageSource::DataAttribute, "data-src", "data-src"},
                                   {ImageSource::Css, "css", "CSS"},
                                   {ImageSource::Noscript, "noscript", "noscript"},
                                   {ImageSource::Other, "other", Tr::tr("Other element")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<ImageLoading>()
{
    static const EnumLabels labels{{ImageLoading::Eager, "eager", "eager"}, {ImageLoading::Lazy, "lazy", "lazy"}};
    return labels;
}

} // namespace sitewalk
