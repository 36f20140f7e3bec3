/** Our own markup for the core templates that packages name. Only the class names that they query are core's. */
export const CORE_TEMPLATES = {
  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
      <button type="{{ifThen type type 'button'}}" class="{{cssClass}}" {{#if name}}name="{{name}}"{{/if}}
        {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
        {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
      </button>
      {{/each}}
    </footer>`,
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
      <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">{{localize label}}</a>
      {{/each}}
    </nav>`,
  "templates/dice/roll.hbs": `
    <div class="dice-roll">
      {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
      <div class="dice-result">
        <div class="dice-formula">{{formula}}</div>
        {{{tooltip}}}
        <h4 class="dice-total">{{total}}</h4>
      </div>
    </div>`,
  "templates/dice/tooltip.hbs": `
    <div class="dice-tooltip" hidden>
      {{#each parts}}
      <ol class="dice-rolls">{{#each rolls}}<li class="roll {{classes}}">{{result}}</li>{{/each}}</ol>
      {{/each}}
    </div>`,
  "templates/sidebar/chat-message.hbs": `
    <li class="chat-message message flexcol {{cssClass}}" data-message-id="{{message._id}}">
      <header class="message-header flexrow">
        <h4 class="message-sender">{{alias}}</h4>
        <span class="message-metadata"></span>
        {{#if whisperTo}}<span class="whisper-to">To: {{whisperTo}}</span>{{/if}}
        {{#if message.flavor}}<span class="flavor-text">{{{message.flavor}}}</span>{{/if}}
      </header>
      <div class="message-content">{{{message.content}}}</div>
    </li>`,
};
