#include "topics/accessibility/axe_rules.h"

#include "base/tr.h"

namespace sitewalk {

const std::vector<AxeRule>& axeRules()
{
    using enum AxeImpact;
    static const std::vector<AxeRule> rules{
        {"area-alt", Critical, "2.4.4, 4.1.2", "A", Barrier::Name, Tr::tr("Image map area without alt text"),
         Tr::tr("Say in alt where the area leads: <area href=\"/north/\" alt=\"Northern shops\">.")},
        {"aria-allowed-attr", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("ARIA attribute not supported by role"),
         Tr::tr("Remove the attribute, or give the element a role that supports it.")},
        {"aria-braille-equivalent", Serious, "4.1.2", "A", Barrier::Aria,
         Tr::tr("Braille label without spoken equivalent"),
         Tr::tr(
             "Beside aria-braillelabel give the element an accessible name, and beside aria-brailleroledescription an aria-roledescription.")},
        {"aria-command-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("ARIA button or link without name"),
         Tr::tr("Put text into the element, or give it an aria-label.")},
        {"aria-conditional-attr", Serious, "4.1.2", "A", Barrier::Aria, Tr::tr("ARIA attribute used in wrong context"),
         Tr::tr(
             "Remove aria-checked from a native checkbox, and keep attributes such as aria-expanded on a table row only within a treegrid.")},
        {"aria-deprecated-role", Minor, "4.1.2", "A", Barrier::Aria, Tr::tr("Deprecated ARIA role"),
         Tr::tr("Replace the role with a current one, or remove it.")},
        {"aria-hidden-body", Critical, "1.3.1, 4.1.2", "A", Barrier::Aria,
         Tr::tr("Whole page hidden from screen readers"), Tr::tr("Remove aria-hidden=\"true\" from <body>.")},
        {"aria-hidden-focus", Serious, "4.1.2", "A", Barrier::Keyboard, Tr::tr("Focusable element inside aria-hidden"),
         Tr::tr("Add the inert attribute to the hidden part, or remove aria-hidden from it.")},
        {"aria-input-field-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("ARIA input field without name"),
         Tr::tr("Give the element an aria-label, or point to its visible label with aria-labelledby.")},
        {"aria-meter-name", Serious, "1.1.1", "A", Barrier::Name, Tr::tr("ARIA meter without name"),
         Tr::tr("Give the element an aria-label, or point to its visible label with aria-labelledby.")},
        {"aria-progressbar-name", Serious, "1.1.1", "A", Barrier::Name, Tr::tr("ARIA progress bar without name"),
         Tr::tr("Give the element an aria-label, or point to its visible label with aria-labelledby.")},
        {"aria-prohibited-attr", Serious, "4.1.2", "A", Barrier::Aria, Tr::tr("ARIA attribute prohibited on element"),
         Tr::tr(
             "A plain <div> or <span> cannot take aria-label. Give it a fitting role, such as role=\"img\", or put the text inside it.")},
        {"aria-required-attr", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("Required ARIA attribute missing"),
         Tr::tr(
             "Add the attribute that the role requires, such as aria-checked for role=\"checkbox\", or use the native HTML element.")},
        {"aria-required-children", Critical, "1.3.1", "A", Barrier::Aria, Tr::tr("ARIA role lacks required children"),
         Tr::tr(
             "Give the children the roles that the parent requires, such as role=\"tab\" within role=\"tablist\". A site’s navigation needs no role=\"menu\".")},
        {"aria-required-parent", Critical, "1.3.1", "A", Barrier::Aria, Tr::tr("ARIA role lacks required parent"),
         Tr::tr(
             "Put the element into a parent with the role that it requires, such as role=\"tablist\" around role=\"tab\".")},
        {"aria-roles", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("Invalid ARIA role"),
         Tr::tr("Correct the spelling of the role, or remove it.")},
        {"aria-tab-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("ARIA tab without name"),
         Tr::tr("Put text into the element, or give it an aria-label.")},
        {"aria-toggle-field-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("ARIA checkbox or switch without name"),
         Tr::tr("Give the element an aria-label, or point to its visible label with aria-labelledby.")},
        {"aria-tooltip-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("ARIA tooltip without name"),
         Tr::tr("Put text into the element, or give it an aria-label.")},
        {"aria-valid-attr", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("Unknown ARIA attribute"),
         Tr::tr("Correct the spelling of the attribute, such as aria-labelledby, or remove it.")},
        {"aria-valid-attr-value", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("Invalid ARIA attribute value"),
         Tr::tr(
             "Use a value that the attribute allows. One that names an id, such as aria-controls, must name an element of the page.")},
        {"autocomplete-valid", Serious, "1.3.5", "AA", Barrier::Form, Tr::tr("Invalid autocomplete attribute"),
         Tr::tr("Use one of the standard values: <input type=\"email\" autocomplete=\"email\">.")},
        {"avoid-inline-spacing", Serious, "1.4.12", "AA", Barrier::Sight, Tr::tr("Text spacing cannot be adjusted"),
         Tr::tr("Remove !important from line-height, letter-spacing and word-spacing in the style attribute.")},
        {"blink", Serious, "2.2.2", "A", Barrier::Motion, Tr::tr("Blinking text"),
         Tr::tr("Remove the <blink> element.")},
        {"button-name", Critical, "4.1.2", "A", Barrier::Name, Tr::tr("Button without accessible name"),
         Tr::tr("Put text into the button, or label one that is only an icon: <button aria-label=\"Search\">.")},
        {"bypass", Serious, "2.4.1", "A", Barrier::Keyboard, Tr::tr("No way to skip repeated blocks"),
         Tr::tr("Put the content into <main>, give it a heading, or begin the page with a “Skip to content” link.")},
        {"color-contrast", Serious, "1.4.3", "AA", Barrier::Sight, Tr::tr("Low text contrast"),
         Tr::tr(
             "Darken the text or lighten its background, or the reverse, until the contrast is at least 4.5:1, or 3:1 for large text.")},
        {"definition-list", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("Invalid definition list"),
         Tr::tr("Within <dl>, use only <dt> followed by <dd>, which may be wrapped in a <div>.")},
        {"dlitem", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("Definition outside its list"),
         Tr::tr("Wrap <dt> and <dd> in a <dl>.")},
        {"document-title", Serious, "2.4.2", "A", Barrier::Name, Tr::tr("Page without title"),
         Tr::tr("Add a <title> that says what the page is about.")},
        {"duplicate-id-aria", Critical, "4.1.2", "A", Barrier::Aria, Tr::tr("Duplicate id used by label or ARIA"),
         Tr::tr("Give each element an id of its own, and update the for and aria-* attributes that name it.")},
        {"form-field-multiple-labels", Moderate, "3.3.2", "A", Barrier::Form, Tr::tr("Form field with several labels"),
         Tr::tr("Keep one <label> for the field, and attach further text with aria-describedby.")},
        {"frame-focusable-content", Serious, "2.1.1", "A", Barrier::Keyboard, Tr::tr("Frame closed to the keyboard"),
         Tr::tr("Remove tabindex=\"-1\" from a frame that holds links or controls.")},
        {"frame-title", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("Frame without title"),
         Tr::tr("Say what the frame holds: <iframe title=\"Map of our shops\">.")},
        {"frame-title-unique", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("Frames with the same title"),
         Tr::tr("Give frames with different content different titles.")},
        {"html-has-lang", Serious, "3.1.1", "A", Barrier::Language, Tr::tr("Page language not set"),
         Tr::tr("Name the page’s language: <html lang=\"en\">.")},
        {"html-lang-valid", Serious, "3.1.1", "A", Barrier::Language, Tr::tr("Invalid page language"),
         Tr::tr("Use a valid language code, such as lang=\"en\" or lang=\"pt-BR\".")},
        {"html-xml-lang-mismatch", Moderate, "3.1.1", "A", Barrier::Language, Tr::tr("lang and xml:lang differ"),
         Tr::tr("Give both attributes the same language, or remove xml:lang.")},
        {"image-alt", Critical, "1.1.1", "A", Barrier::Picture, Tr::tr("Image without text alternative"),
         Tr::tr("Describe the image in its alt attribute, or use alt=\"\" if it is purely decorative.")},
        {"input-button-name", Critical, "4.1.2", "A", Barrier::Name, Tr::tr("Input button without text"),
         Tr::tr("Give it a value: <input type=\"button\" value=\"Search\">.")},
        {"input-image-alt", Critical, "1.1.1, 4.1.2", "A", Barrier::Name, Tr::tr("Image button without alt text"),
         Tr::tr("Say in alt what the button does: <input type=\"image\" src=\"go.png\" alt=\"Search\">.")},
        {"label", Critical, "4.1.2", "A", Barrier::Form, Tr::tr("Form field without label"),
         Tr::tr(
             "Give the field a label: <label for=\"city\">City</label> <input id=\"city\">. Where there is no room for one, use aria-label.")},
        {"label-content-name-mismatch", Serious, "2.5.3", "A", Barrier::Voice,
         Tr::tr("Accessible name lacks visible text"),
         Tr::tr("Make aria-label contain the element’s visible text, best at its start, or remove it.")},
        {"link-in-text-block", Serious, "1.4.1", "A", Barrier::Sight, Tr::tr("Link marked by colour alone"),
         Tr::tr("Underline links within running text, or give them a contrast of 3:1 against the text around them.")},
        {"link-name", Serious, "2.4.4, 4.1.2", "A", Barrier::Name, Tr::tr("Link without accessible name"),
         Tr::tr(
             "Put text into the link, give its image alt text, or label one that is only an icon: <a href=\"/cart/\" aria-label=\"Shopping cart\">.")},
        {"list", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("List with children other than items"),
         Tr::tr("Within <ul> and <ol>, wrap everything in <li>. A nested list belongs inside an <li>.")},
        {"listitem", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("List item outside a list"),
         Tr::tr("Wrap the <li> in a <ul> or <ol> that has no other role.")},
        {"marquee", Serious, "2.2.2", "A", Barrier::Motion, Tr::tr("Scrolling marquee text"),
         Tr::tr("Replace the <marquee> with text that stands still.")},
        {"meta-refresh", Critical, "2.2.1", "A", Barrier::Motion, Tr::tr("Timed page refresh"),
         Tr::tr(
             "Remove <meta http-equiv=\"refresh\">. Redirect on the server, and update content without reloading the page.")},
        {"meta-viewport", Moderate, "1.4.4", "AA", Barrier::Sight, Tr::tr("Zooming is disabled"),
         Tr::tr("Remove user-scalable=no, and any maximum-scale below 2, from the viewport tag.")},
        {"nested-interactive", Serious, "4.1.2", "A", Barrier::Keyboard, Tr::tr("Control nested in another control"),
         Tr::tr("Move the inner link or control out of the outer one, so that they stand side by side.")},
        {"no-autoplay-audio", Moderate, "1.4.2", "A", Barrier::Sound, Tr::tr("Sound plays automatically"),
         Tr::tr("Remove autoplay, or add muted or controls.")},
        {"object-alt", Serious, "1.1.1", "A", Barrier::Picture, Tr::tr("Object without text alternative"),
         Tr::tr("Say what it shows in an aria-label.")},
        {"role-img-alt", Serious, "1.1.1", "A", Barrier::Picture, Tr::tr("Image role without text alternative"),
         Tr::tr("Say what it shows in an aria-label.")},
        {"scrollable-region-focusable", Serious, "2.1.1", "A", Barrier::Keyboard,
         Tr::tr("Scrollable area closed to the keyboard"),
         Tr::tr("Add tabindex=\"0\" to the element that scrolls, such as a wide table or code sample.")},
        {"select-name", Critical, "4.1.2", "A", Barrier::Form, Tr::tr("Select box without label"),
         Tr::tr(
             "Give the field a label: <label for=\"city\">City</label> <input id=\"city\">. Where there is no room for one, use aria-label.")},
        {"server-side-image-map", Minor, "2.1.1", "A", Barrier::Keyboard, Tr::tr("Server-side image map"),
         Tr::tr("Replace ismap with a <map> of <area> elements, or offer the same links as text.")},
        {"summary-name", Serious, "4.1.2", "A", Barrier::Name, Tr::tr("Summary element without text"),
         Tr::tr("Put text into the element, or give it an aria-label.")},
        {"svg-img-alt", Serious, "1.1.1", "A", Barrier::Picture, Tr::tr("SVG image without text alternative"),
         Tr::tr("Add a <title> or an aria-label to the <svg>, or aria-hidden=\"true\" if it is purely decorative.")},
        {"target-size", Serious, "2.5.8", "AA", Barrier::Touch, Tr::tr("Touch target too small"),
         Tr::tr(
             "Make the link or button at least 24 by 24 pixels, for example with padding, or leave that much room around it.")},
        {"td-headers-attr", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("Table cell names wrong header"),
         Tr::tr("Let the headers attribute name only the ids of header cells in the same table.")},
        {"th-has-data-cells", Serious, "1.3.1", "A", Barrier::Structure, Tr::tr("Table header without data cells"),
         Tr::tr("Use <th> only for a cell that heads a row or a column of data.")},
        {"valid-lang", Serious, "3.1.2", "AA", Barrier::Language, Tr::tr("Invalid language of a passage"),
         Tr::tr("Use a valid language code, such as lang=\"en\" or lang=\"pt-BR\".")},
        {"video-caption", Critical, "1.2.2", "A", Barrier::Captions, Tr::tr("Video without captions"),
         Tr::tr("Add captions to a video that has speech: <track kind=\"captions\" src=\"en.vtt\" srclang=\"en\">.")},
    };
    return rules;
}

QString describeBarrier(Barrier barrier)
{
    switch (barrier) {
    case Barrier::Name:
        return Tr::tr(
            "Screen readers announce it without saying what it is for, and people who use voice control cannot call it by name.");
    case Barrier::Aria:
        return Tr::tr(
            "Screen readers get wrong or incomplete information about what the element is and what state it is in.");
    case Barrier::Keyboard:
        return Tr::tr(
            "People who use a keyboard or a screen reader cannot reach the content, or lose their way in it.");
    case Barrier::Form:
        return Tr::tr("People who use a screen reader, or who rely on autofill, cannot tell what to enter.");
    case Barrier::Sight:
        return Tr::tr(
            "People with low vision or colour blindness, and anyone in bright sunlight, cannot make out the content.");
    case Barrier::Motion:
        return Tr::tr(
            "Content that moves or changes by itself is hard to use for people who read slowly or are easily distracted.");
    case Barrier::Structure:
        return Tr::tr("Screen readers cannot tell how the items belong together, or how many there are.");
    case Barrier::Language:
        return Tr::tr("Screen readers pronounce the text by the rules of the wrong language.");
    case Barrier::Picture:
        return Tr::tr("People who cannot see it get nothing in its place.");
    case Barrier::Voice:
        return Tr::tr("People who use voice control say the text that they see, and nothing happens.");
    case Barrier::Sound:
        return Tr::tr("The sound drowns out a screen reader, and its user cannot find the way to stop it.");
    case Barrier::Touch:
        return Tr::tr("People with unsteady hands, and anyone on a small screen, miss it or hit its neighbour.");
    case Barrier::Captions:
        return Tr::tr("People who are deaf or hard of hearing miss what is said.");
    }
    return {};
}

std::string helpUrlOf(const AxeRule& rule)
{
    return std::string("https://dequeuniversity.com/rules/axe/4.14/") + rule.id;
}

} // namespace sitewalk
